package dev.vestige.pipeline.settings;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * How a renderer draws.
 *
 * @param tier how many passes a frame may take
 * @param quality how much each feature may spend
 * @param show what the picture shows of each surface
 * @param blendAsMask whether blended materials are drawn as masked ones, cut at 0.5, which needs no sorting
 * @param off the names of the features and optimisations that are turned off
 * @param uploadBudget the most bytes of streamed meshes and images that one frame uploads
 */
public record RenderSettings(
        Tier tier, Quality quality, Show show, boolean blendAsMask, Set<String> off, long uploadBudget) {
    /** The least upload budget, which has room for any one vertex. */
    public static final long LEAST_UPLOAD_BUDGET = 1024;

    /** The merged tier at high quality, lit, with everything on, and 2 MiB of streaming in a frame. */
    public static final RenderSettings DEFAULT =
            new RenderSettings(Tier.MERGED, Quality.HIGH, Show.LIT, false, Set.of(), 2 << 20);

    /** Copies the names, and throws {@link IllegalArgumentException} if the upload budget is too small. */
    public RenderSettings {
        off = Set.copyOf(off);
        if (uploadBudget < LEAST_UPLOAD_BUDGET) {
            throw new IllegalArgumentException(
                    "the upload budget is " + uploadBudget + " bytes; it must be " + LEAST_UPLOAD_BUDGET + " or more");
        }
    }

    /** A copy with another tier. */
    public RenderSettings withTier(Tier tier) {
        return new RenderSettings(tier, quality, show, blendAsMask, off, uploadBudget);
    }

    /** A copy with another quality. */
    public RenderSettings withQuality(Quality quality) {
        return new RenderSettings(tier, quality, show, blendAsMask, off, uploadBudget);
    }

    /** A copy that shows something else of each surface. */
    public RenderSettings withShow(Show show) {
        return new RenderSettings(tier, quality, show, blendAsMask, off, uploadBudget);
    }

    /** A copy that draws blended materials as masked ones, or as they are. */
    public RenderSettings withBlendAsMask(boolean blendAsMask) {
        return new RenderSettings(tier, quality, show, blendAsMask, off, uploadBudget);
    }

    /** A copy that streams at most so many bytes in a frame. */
    public RenderSettings withUploadBudget(long bytes) {
        return new RenderSettings(tier, quality, show, blendAsMask, off, bytes);
    }

    /** A copy that also turns off these features and optimisations. A renderer refuses a name that it does not know. */
    public RenderSettings without(String... names) {
        Set<String> more = new HashSet<>(off);
        Collections.addAll(more, names);
        return new RenderSettings(tier, quality, show, blendAsMask, more, uploadBudget);
    }

    /** Whether an optimisation is on, given the tier and the names that are off. */
    public boolean uses(Optimisation optimisation) {
        boolean joinsStages = optimisation == Optimisation.PASS_MERGING || optimisation == Optimisation.STAGE_FUSION;
        return !(joinsStages && tier == Tier.MULTI_PASS) && !off.contains(optimisation.id());
    }
}

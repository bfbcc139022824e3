package dev.vestige.pipeline.distortion;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.quads.Quads;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.Capabilities;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The feature {@code distortion}, which bends the picture by a {@link Distortion}'s quads and other {@link Offsets}. */
public final class DistortionFeature implements RenderFeature {
    /** Its place among the features. One that adds {@link Offsets} needs a lower number. */
    public static final int ORDER = -500;

    /** The optimisation by which stages apply the offsets as they read scene colour, with no stage for that alone. */
    public static final String MERGE = "distortion-merge";

    /** Makes the provider. */
    public DistortionFeature() {}

    @Override
    public String name() {
        return "distortion";
    }

    @Override
    public int order() {
        return ORDER;
    }

    @Override
    public Set<String> optimisations() {
        return Set.of(MERGE);
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.tier() == Tier.SINGLE_PASS
                ? Optional.of("it reads scene colour at other pixels, which takes a second pass")
                : Optional.empty();
    }

    @Override
    public Effect attach(EffectContext context) {
        VectorParameter reach = context.vector("distortion-reach");
        return frame -> {
            if (frame.watch(view -> Quads.areUsedIn(view.view().scene()))) {
                DistortionStages.addQuads(context, frame);
            }
            List<Drawing> drawings = Offsets.take(frame);
            if (!drawings.isEmpty()) {
                DistortionStages.declare(frame, drawings, reach);
            }
        };
    }
}

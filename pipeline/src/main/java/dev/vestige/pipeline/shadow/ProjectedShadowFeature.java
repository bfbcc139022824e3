package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;
import java.util.Set;

/**
 * The feature {@code projected-shadows}: a sharp shadow for each node with a {@link ProjectedShadow}. Where it declines or
 * is off, those nodes cast into the cascades.
 */
public final class ProjectedShadowFeature implements RenderFeature {
    static final String BOUNDS = "shadow-bounds";
    static final String BATCHING = "receiver-batching";

    /** Makes the provider. */
    public ProjectedShadowFeature() {}

    @Override
    public String name() {
        return "projected-shadows";
    }

    /** Before {@code shadows}, so that it has claimed its casters when the cascades look for theirs. */
    @Override
    public int order() {
        return -210;
    }

    @Override
    public Set<String> optimisations() {
        return Set.of(BOUNDS, BATCHING);
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoPrePass();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new ProjectedShadows(context);
    }
}

package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import java.util.Set;

/** The feature {@code shadows}: the sun's cascaded shadow maps, which {@link Shadows} sets. */
public final class ShadowFeature implements RenderFeature {
    static final String CACHE = "shadow-cache";

    /** Makes the provider. */
    public ShadowFeature() {}

    @Override
    public String name() {
        return "shadows";
    }

    @Override
    public int order() {
        return -200;
    }

    @Override
    public Set<String> optimisations() {
        return Set.of(CACHE);
    }

    @Override
    public Effect attach(EffectContext context) {
        return new SunShadows(context);
    }
}

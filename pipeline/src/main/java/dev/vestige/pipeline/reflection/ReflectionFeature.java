package dev.vestige.pipeline.reflection;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code ssr}, which mirrors the scene in {@link Pools} and in the ground that {@link Reflections} names. */
public final class ReflectionFeature implements RenderFeature {
    /** Its place among the features: after those that declare {@link Pools}, and those that give a surface its sky. */
    public static final int ORDER = 900;

    /** Makes the provider. */
    public ReflectionFeature() {}

    @Override
    public String name() {
        return "ssr";
    }

    @Override
    public int order() {
        return ORDER;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoPrePass();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new ReflectionEffect(context);
    }
}

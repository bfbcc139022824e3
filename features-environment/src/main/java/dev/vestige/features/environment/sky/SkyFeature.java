package dev.vestige.features.environment.sky;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The sky and the time of day. */
public final class SkyFeature implements RenderFeature {
    /** For the service loader. */
    public SkyFeature() {}

    @Override
    public String name() {
        return "sky";
    }

    @Override
    public int order() {
        return -600;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new Effect() {
            @Override
            public void update(dev.vestige.rhi.device.Commands commands) {
                Sky sky = Sky.of(context.scene());
                if (sky != null) sky.update();
            }

            @Override
            public void declare(dev.vestige.pipeline.feature.FrameBuilder frame) {}
        };
    }
}

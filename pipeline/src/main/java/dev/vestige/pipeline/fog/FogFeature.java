package dev.vestige.pipeline.fog;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;

/** The feature {@code fog}, which draws the component {@link Fog}, and the {@link Air} of other features. */
public final class FogFeature implements RenderFeature {
    /** Makes the provider. */
    public FogFeature() {}

    @Override
    public String name() {
        return "fog";
    }

    @Override
    public int order() {
        return -300;
    }

    @Override
    public Effect attach(EffectContext context) {
        VectorParameter color = context.vector("fog-color");
        VectorParameter haze = context.vector("fog-haze");
        VectorParameter layer = context.vector("fog-layer");
        VectorParameter mist = context.vector("fog-mist");
        return frame -> {
            if (frame.watch(view -> view.component(Fog.class) != null) || Air.of(frame).light != null) {
                FogStages.addTo(frame, color, haze, layer, mist);
            }
        };
    }
}

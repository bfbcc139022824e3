package dev.vestige.integration.pipeline;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.StageHook;

/** Fog on translucent surfaces alone. At the front camera's 10 metres it adds 0.4 of blue, and lets half through. */
final class EvenFog implements RenderFeature {
    @Override
    public String name() {
        return "even-fog";
    }

    @Override
    public Effect attach(EffectContext context) {
        Glsl fog =
                new Glsl("even.glsl", "vec4 evenFog(vec3 fromEye) { return vec4(0.0, 0.0, -0.04 * fromEye.z, 0.5); }");
        return frame -> frame.add(StageHook.of(name(), StageHook.Kind.FOG, fog));
    }
}

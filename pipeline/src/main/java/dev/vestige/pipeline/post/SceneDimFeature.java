package dev.vestige.pipeline.post;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.scene.material.Color;
import org.jspecify.annotations.Nullable;

/** The feature {@code scene-dim}, which applies the component {@link SceneDim}. */
public final class SceneDimFeature implements RenderFeature {
    /** Makes the provider. */
    public SceneDimFeature() {}

    @Override
    public String name() {
        return "scene-dim";
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public Effect attach(EffectContext context) {
        VectorParameter factor = context.vector("scene-dim-factor");
        return frame -> {
            if (frame.watch(view -> view.component(SceneDim.class) != null) || frame.suppose(SceneDim.class, false)) {
                Glsl code = Glsl.read("vestige/scene-dim.glsl", SceneDim.class.getResourceAsStream("scene-dim.glsl"));
                frame.add(
                        Point.AFTER_TRANSLUCENT,
                        Stage.filtering("scene-dim", code, frame.sceneColor()).readsPixel(frame.sceneIds()));
                frame.beforeDrawing(() -> set(factor, frame.view().component(SceneDim.class)));
            }
        };
    }

    private static void set(VectorParameter factor, @Nullable SceneDim dim) {
        if (dim == null) return;
        float strength = dim.strength();
        Color tint = dim.tint();
        factor.set(
                1 + strength * (tint.r() - 1),
                1 + strength * (tint.g() - 1),
                1 + strength * (tint.b() - 1),
                strength * dim.desaturation());
    }
}

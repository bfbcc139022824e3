package dev.vestige.integration.pipeline;

import dev.vestige.features.foliage.field.FieldReader;
import dev.vestige.features.foliage.field.InteractionFeature;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.scene.material.Image;

/** Stands in for the interaction field, with the same push everywhere. */
record Shove(float x, float z) implements RenderFeature {
    @Override
    public String name() {
        return "shove";
    }

    @Override
    public int order() {
        return InteractionFeature.ORDER;
    }

    @Override
    public Effect attach(EffectContext context) {
        context.vector("shove").set(x, 0, z, 0);
        return frame -> {
            ImageTexture white = frame.own(context.texture(Image.of(1, 1, -1), ImageTexture.Content.DATA, false));
            FieldReader.of(frame)
                    .provide(
                            "vec3 fieldPush(vec3 root) { return shove.xyz * whiteAt(root.xz).r; }",
                            Target.persistent("white", white.texture()));
        };
    }
}

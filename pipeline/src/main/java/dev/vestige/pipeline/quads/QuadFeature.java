package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code quads}, which draws the {@link Quads} whose style is a {@link Sprite}. */
public final class QuadFeature implements RenderFeature {
    /** Makes the provider. */
    public QuadFeature() {}

    @Override
    public String name() {
        return "quads";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> {
            if (frame.watch(view -> Quads.areUsedIn(view.view().scene()))) {
                Sprites.declare(context, frame);
            }
        };
    }
}

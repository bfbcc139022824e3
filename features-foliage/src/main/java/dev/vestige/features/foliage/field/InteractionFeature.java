package dev.vestige.features.foliage.field;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code foliage-interaction}: {@linkplain Pusher pushers} mark the {@link Trails}, which plants read. */
public final class InteractionFeature implements RenderFeature {
    /** Its place among the features. Those that use a {@link FieldReader} come later. */
    public static final int ORDER = -200;

    /** Makes the provider. */
    public InteractionFeature() {}

    @Override
    public String name() {
        return "foliage-interaction";
    }

    @Override
    public int order() {
        return ORDER;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new InteractionEffect(context);
    }
}

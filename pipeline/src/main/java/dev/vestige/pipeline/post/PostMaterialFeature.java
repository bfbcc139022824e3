package dev.vestige.pipeline.post;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;

/** The feature {@code post-materials}, which runs the component {@link PostMaterials}. */
public final class PostMaterialFeature implements RenderFeature {
    /** Makes the provider. */
    public PostMaterialFeature() {}

    @Override
    public String name() {
        return "post-materials";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new PostEffect(context);
    }
}

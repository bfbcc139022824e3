package dev.vestige.pipeline.occlusion;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code ssao}, which draws the component {@link Occlusion}. */
public final class OcclusionFeature implements RenderFeature {
    /** Makes the provider. */
    public OcclusionFeature() {}

    @Override
    public String name() {
        return "ssao";
    }

    @Override
    public int order() {
        return -400;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoPrePass();
    }

    @Override
    public Effect attach(EffectContext context) {
        VectorParameter lens = context.vector("ssao-lens");
        VectorParameter depth = context.vector("ssao-depth");
        return frame -> {
            if (frame.watch(OcclusionFeature::isWanted)) {
                new OcclusionStages(frame.view(), lens, depth)
                        .addTo(frame, context.device().capabilities());
            }
        };
    }

    private static boolean isWanted(ViewContext view) {
        Occlusion occlusion = view.componentOrDefault(Occlusion.class, Occlusion.DEFAULT);
        return occlusion != null && occlusion.enabled();
    }
}

package dev.vestige.pipeline.sharpen;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code sharpen}, which draws the scene at the scale in {@link Sharpen}. */
public final class SharpenFeature implements RenderFeature {
    /** Makes the provider. */
    public SharpenFeature() {}

    @Override
    public String name() {
        return "sharpen";
    }

    @Override
    public int order() {
        return -300;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoNeighbours();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new SharpenEffect(context);
    }
}

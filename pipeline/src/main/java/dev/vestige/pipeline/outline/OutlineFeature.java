package dev.vestige.pipeline.outline;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;

/** The feature {@code outline}, which draws the line that {@link Outline} describes. */
public final class OutlineFeature implements RenderFeature {
    /** Makes the provider. */
    public OutlineFeature() {}

    @Override
    public String name() {
        return "outline";
    }

    @Override
    public int order() {
        return -200;
    }

    @Override
    public Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return settings.whyNoNeighbours();
    }

    @Override
    public Effect attach(EffectContext context) {
        return new OutlineEffect(context);
    }
}

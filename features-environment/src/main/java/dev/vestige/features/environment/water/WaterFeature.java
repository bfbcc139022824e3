package dev.vestige.features.environment.water;

import dev.vestige.pipeline.distortion.DistortionFeature;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.device.Device;
import dev.vestige.scene.NodeComponents;
import java.util.function.Function;

/** The feature {@code water}, which draws each {@link Water} of a scene. */
public final class WaterFeature implements RenderFeature {
    /** For the service loader. */
    public WaterFeature() {}

    @Override
    public String name() {
        return "water";
    }

    @Override
    public int order() {
        return DistortionFeature.ORDER - 50;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new Watching(context.device(), context.scene().nodeComponents(Water.class));
    }

    /** It is its own question, since a lambda would cost every start-up some time. */
    private static final class Watching implements Effect, Function<ViewContext, Boolean> {
        private final Device device;
        private final NodeComponents<Water> waters;

        Watching(Device device, NodeComponents<Water> waters) {
            this.device = device;
            this.waters = waters;
        }

        @Override
        public Boolean apply(ViewContext view) {
            return waters.size() > 0;
        }

        @Override
        public void declare(FrameBuilder frame) {
            if (frame.watch(this)) WaterDrawing.declare(device, frame, waters);
        }
    }
}

package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.rhi.device.Commands;
import dev.vestige.scene.NodeComponents;
import org.jspecify.annotations.Nullable;

/** The feature {@code plants}, which draws a scene's {@link Bed}s and turns its {@link Swaying} nodes. */
public final class PlantFeature implements RenderFeature {
    /** Makes the provider. */
    public PlantFeature() {}

    @Override
    public String name() {
        return "plants";
    }

    @Override
    public Effect attach(EffectContext context) {
        return new Waiting(context);
    }

    /** Has a garden only while the scene has plants, so that other scenes load and keep nothing. */
    private static final class Waiting implements Effect {
        private final EffectContext context;
        private final VectorParameter parameters;
        private final NodeComponents<Swaying> swaying;
        private @Nullable Garden garden;

        Waiting(EffectContext context) {
            this.context = context;
            parameters = context.vector("plant-settings");
            swaying = context.scene().nodeComponents(Swaying.class);
        }

        @Override
        public void update(Commands commands) {
            boolean needed = swaying.size() > 0 || context.scene().component(Beds.class) != null;
            if (needed != (garden != null)) {
                close();
                if (needed) garden = new Garden(context, parameters, swaying);
                context.redeclare();
            }
            if (garden != null) garden.update();
        }

        @Override
        public void declare(FrameBuilder frame) {
            if (garden != null) garden.declare(frame);
        }

        @Override
        public void close() {
            if (garden != null) garden.close();
            garden = null;
        }
    }
}

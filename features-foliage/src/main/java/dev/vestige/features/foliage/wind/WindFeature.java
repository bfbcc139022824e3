package dev.vestige.features.foliage.wind;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.device.Commands;
import dev.vestige.scene.Scene;
import dev.vestige.scene.Wind;
import java.util.function.Function;

/** The feature {@code wind}, which turns a scene's {@link Wind} into {@link Gusts}. */
public final class WindFeature implements RenderFeature {
    /** Makes the provider. */
    public WindFeature() {}

    @Override
    public String name() {
        return "wind";
    }

    @Override
    public int order() {
        return -100;
    }

    @Override
    public Effect attach(EffectContext context) {
        return new Blowing(context.scene(), context.vector("wind-gusts"), context.vector("wind-force"));
    }

    /** It is its own question, since a lambda would cost every start-up some time. */
    private static final class Blowing implements Effect, Function<ViewContext, Boolean> {
        private final Scene scene;
        private final VectorParameter gusts;
        private final VectorParameter force;

        Blowing(Scene scene, VectorParameter gusts, VectorParameter force) {
            this.scene = scene;
            this.gusts = gusts;
            this.force = force;
        }

        @Override
        public Boolean apply(ViewContext view) {
            return scene.component(Wind.class) != null;
        }

        @Override
        public void declare(FrameBuilder frame) {
            if (frame.watch(this)) {
                Gusts.of(frame).blowing = true;
                frame.noteInUse();
            }
        }

        @Override
        public void update(Commands commands) {
            Wind wind = scene.component(Wind.class);
            if (wind == null) return;
            Drift drift = Drift.of(scene, wind);
            gusts.set(drift.x(), drift.z(), drift.churn(), 1 / wind.scaleMetres());
            force.set(wind.directionX(), wind.directionZ(), wind.strength(), drift.flutter());
        }
    }
}

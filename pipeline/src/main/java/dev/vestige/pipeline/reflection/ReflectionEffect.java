package dev.vestige.pipeline.reflection;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.scene.Wetness;
import java.util.Objects;
import java.util.function.Function;

/** Decides what a view mirrors, and holds the parameters, which {@code ssr-texel.glsl} describes. */
final class ReflectionEffect implements Effect, Function<ViewContext, Reflections> {
    private static final float FULLY_MIRRORING_WETNESS = 0.125f;

    final MatrixParameter reprojection;
    final VectorParameter grid;
    final VectorParameter region;
    final VectorParameter past;
    final MatrixParameter poolBoxes;
    final VectorParameter poolHeights;

    ReflectionEffect(EffectContext context) {
        reprojection = context.matrix("ssr-reprojection");
        grid = context.vector("ssr-grid");
        region = context.vector("ssr-region");
        past = context.vector("ssr-past");
        poolBoxes = context.matrix("ssr-pool-boxes");
        poolHeights = context.vector("ssr-pool-heights");
    }

    /** What holds now: wet ground counts as glossy, so that {@code WET} leaves only the pools. */
    @Override
    public Reflections apply(ViewContext view) {
        if (view.settings().show() != Show.LIT) {
            return Reflections.OFF;
        }
        return groundStrength(view) > 0 ? Reflections.GLOSSY : asked(view);
    }

    private static Reflections asked(ViewContext view) {
        return Objects.requireNonNullElse(view.component(Reflections.class), Reflections.WET);
    }

    /** From 0 to 1. It rises with the first of the rain, so that a floor which was glossy already does not jump. */
    static float groundStrength(ViewContext view) {
        Wetness wetness = view.component(Wetness.class);
        if (asked(view) == Reflections.WET && wetness != null) {
            return Math.min(wetness.surfaces() / FULLY_MIRRORING_WETNESS, 1);
        }
        return asked(view) == Reflections.GLOSSY ? 1 : 0;
    }

    @Override
    public void declare(FrameBuilder frame) {
        Reflections wanted = frame.watch(this);
        ViewContext view = frame.view();
        if (wanted != Reflections.OFF && asked(view) == Reflections.WET && view.component(Wetness.class) != null) {
            wanted = frame.suppose(Wetness.class, wanted == Reflections.GLOSSY) ? Reflections.GLOSSY : Reflections.WET;
        }
        Pools pools = Pools.take(frame);
        boolean ground = wanted == Reflections.GLOSSY;
        if (ground || (wanted == Reflections.WET && pools.areDeclared())) {
            new ReflectionStages(this, frame, pools, ground).addTo(frame);
        }
    }
}

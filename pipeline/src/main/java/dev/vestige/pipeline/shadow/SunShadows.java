package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The cascaded shadows of one scene: the parameters of {@code sun-shadow.glsl}. Each view has its own {@link Cascades}. */
final class SunShadows implements Effect, Function<ViewContext, Boolean> {
    final VectorParameter forward;
    final VectorParameter ends;
    final VectorParameter across;
    final VectorParameter depth;
    final MatrixParameter maps;

    private final EffectContext context;

    SunShadows(EffectContext context) {
        this.context = context;
        forward = context.vector("sun-shadow-forward");
        ends = context.vector("sun-shadow-ends");
        across = context.vector("sun-shadow-across");
        depth = context.vector("sun-shadow-depth");
        maps = context.matrix("sun-shadow-maps");
    }

    /** A view's settings, or null if it has no cascaded shadows. */
    static @Nullable Shadows settingsOf(ViewContext view) {
        Shadows settings = view.componentOrDefault(Shadows.class, Shadows.DEFAULT);
        return settings != null && settings.enabled() && isSunlit(view) ? settings : null;
    }

    static boolean isSunlit(ViewContext view) {
        return view.view().scene().sunIntensity() > 0;
    }

    /** Whether a view has them. It is a method, since a lambda would cost every start-up some time. */
    @Override
    public Boolean apply(ViewContext view) {
        return settingsOf(view) != null;
    }

    @Override
    public void declare(FrameBuilder frame) {
        if (frame.watch(this)) Cascades.declare(frame, context.device(), this);
    }
}

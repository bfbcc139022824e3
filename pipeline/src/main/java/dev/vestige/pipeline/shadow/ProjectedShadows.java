package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.scene.NodeComponents;
import java.util.function.Function;

/** The projected shadows of one scene. Each view has its own {@link Projections}. */
final class ProjectedShadows implements Effect, Function<ViewContext, Boolean> {
    private final EffectContext context;
    private final NodeComponents<ProjectedShadow> chosen;
    private final MatrixParameter axes;

    ProjectedShadows(EffectContext context) {
        this.context = context;
        chosen = context.scene().nodeComponents(ProjectedShadow.class);
        axes = context.matrix("projected-shadow-axes");
    }

    /** Whether a view has any. */
    @Override
    public Boolean apply(ViewContext view) {
        return chosen.size() > 0 && SunShadows.isSunlit(view) && view.settings().show() == Show.LIT;
    }

    @Override
    public void declare(FrameBuilder frame) {
        if (frame.watch(this)) Projections.declare(frame, context.device(), chosen, axes);
    }
}

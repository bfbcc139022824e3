package dev.vestige.pipeline.grading;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.scene.material.ColorTable;

/** The feature {@code grading}, which applies the components {@link Grading} and {@link ColorTable}. */
public final class GradingFeature implements RenderFeature {
    /** Makes the provider. */
    public GradingFeature() {}

    @Override
    public String name() {
        return "grading";
    }

    @Override
    public int order() {
        return -200;
    }

    @Override
    public Effect attach(EffectContext context) {
        MatrixParameter matrix = context.matrix("grading-matrix");
        VectorParameter scale = context.vector("grading-scale");
        VectorParameter lift = context.vector("grading-lift");
        VectorParameter tableScale = context.vector("table-scale");
        VectorParameter tableOffset = context.vector("table-offset");
        return frame -> {
            if (frame.watch(view -> view.component(Grading.class) != null)) {
                new FoldedGrading(frame.view(), matrix, scale, lift).addTo(frame);
            }
            ColorTable table = frame.watch(view -> view.component(ColorTable.class));
            if (table != null) {
                new TableStage(frame, context.device()).add(table, tableScale, tableOffset);
            }
        };
    }
}

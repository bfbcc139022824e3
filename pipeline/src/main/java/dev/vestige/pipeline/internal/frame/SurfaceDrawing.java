package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import java.util.List;

/** The draws of a geometry stage: some of the scene's surfaces, then what features add to such stages. */
final class SurfaceDrawing implements Drawing {
    final Source source;

    private final GeometryPass pass;
    private final List<Drawing> added;
    private final List<MaterialHook> hooks;

    /** Decides which surfaces are drawn, and from where. */
    interface Source {
        Recorder prepare(StageContext stage, SurfaceDrawing drawing);
    }

    SurfaceDrawing(Source source, GeometryPass pass, List<Drawing> added, List<MaterialHook> hooks) {
        this.source = source;
        this.pass = pass;
        this.added = added;
        this.hooks = hooks;
    }

    @Override
    public Recorder prepare(StageContext stage) {
        return source.prepare(stage, this);
    }

    SurfacePipelines pipelines(StageContext stage) {
        return new SurfacePipelines(stage, pass, hooks);
    }

    Recorder[] addedDraws(StageContext stage) {
        Recorder[] recorders = new Recorder[added.size()];
        for (int i = 0; i < recorders.length; i++) {
            recorders[i] = added.get(i).prepare(stage);
        }
        return recorders;
    }
}

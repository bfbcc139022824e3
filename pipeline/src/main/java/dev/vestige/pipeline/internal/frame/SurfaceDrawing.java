package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import dev.vestige.rhi.device.Commands;
import java.util.List;

/** The draws of a geometry stage: the scene's surfaces from one viewpoint, then what features add to such stages. */
final class SurfaceDrawing implements Drawing {
    private final Viewpoints viewpoints;
    private final GeometryPass pass;
    private final List<Drawing> added;
    private final List<MaterialHook> hooks;
    private final int viewpoint;

    SurfaceDrawing(
            Viewpoints viewpoints, GeometryPass pass, List<Drawing> added, List<MaterialHook> hooks, int viewpoint) {
        this.viewpoints = viewpoints;
        this.pass = pass;
        this.added = added;
        this.hooks = hooks;
        this.viewpoint = viewpoint;
    }

    int viewpoint() {
        return viewpoint;
    }

    @Override
    public Recorder prepare(StageContext stage) {
        Recorder[] more = new Recorder[added.size()];
        for (int i = 0; i < more.length; i++) {
            more[i] = added.get(i).prepare(stage);
        }
        return new Prepared(new SurfacePipelines(stage, pass, hooks), more);
    }

    private final class Prepared implements Recorder {
        private final SurfacePipelines pipelines;
        private final Recorder[] more;

        Prepared(SurfacePipelines pipelines, Recorder[] more) {
            this.pipelines = pipelines;
            this.more = more;
        }

        @Override
        public void record(Commands commands) {
            viewpoints.draw(viewpoint, pass, pipelines, commands);
            for (Recorder recorder : more) {
                recorder.record(commands);
            }
        }
    }
}

package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.internal.plan.LiveStages;
import dev.vestige.pipeline.internal.plan.Planner;
import dev.vestige.pipeline.internal.run.DeviceCache;
import dev.vestige.pipeline.internal.run.FrameGraph;
import dev.vestige.pipeline.internal.run.SharedBindings;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.scene.ToneMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A view's declaration, worked out: its graph, and the viewpoints that its live stages draw from. */
final class ViewGraph implements AutoCloseable {
    final Declaration declaration;
    final Map<String, String> declined;
    final ToneMapping curve;
    final FrameGraph graph;
    final List<Integer> depthViewpoints = new ArrayList<>();

    ViewGraph(
            Declaration declaration,
            Map<String, String> declined,
            boolean blended,
            ToneMapping curve,
            DeviceCache cache,
            SharedBindings bindings) {
        this.declaration = declaration;
        this.declined = declined;
        this.curve = curve;
        RenderSettings settings = declaration.view().settings();
        LiveStages live = declaration.live(blended, curve, settings.uses(Optimisation.STAGE_FUSION));
        for (Stage stage : live.stages()) {
            if (stage.drawing() instanceof SurfaceDrawing surfaces && surfaces.viewpoint() > 0) {
                depthViewpoints.add(surfaces.viewpoint());
            }
        }
        graph = compile(live, settings, cache, bindings);
    }

    /** Stages that each compile may not do so together, as when two features give their helpers one name. */
    private static FrameGraph compile(
            LiveStages live, RenderSettings settings, DeviceCache cache, SharedBindings bindings) {
        try {
            return new FrameGraph(
                    cache, bindings, Planner.plan(live, cache.device().capabilities(), settings));
        } catch (ShaderException e) {
            if (!settings.uses(Optimisation.STAGE_FUSION)) {
                throw e;
            }
            return compile(live, settings.without(Optimisation.STAGE_FUSION.id()), cache, bindings);
        }
    }

    @Override
    public void close() {
        graph.close();
    }
}

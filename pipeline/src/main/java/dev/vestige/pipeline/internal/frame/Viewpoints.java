package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.internal.mirror.Mirror;
import dev.vestige.pipeline.internal.mirror.Viewpoint;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Commands;
import dev.vestige.scene.drawable.Selection;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;

/** The viewpoints that a frame draws the scene from: the camera's, at 0, and one for each depth stage. */
final class Viewpoints implements AutoCloseable {
    private final Mirror mirror;
    private final RenderSettings settings;
    private final FrameBindings bindings;
    private final List<Viewpoint> viewpoints = new ArrayList<>();

    Viewpoints(Mirror mirror, RenderSettings settings, FrameBindings bindings) {
        this.mirror = mirror;
        this.settings = settings;
        this.bindings = bindings;
    }

    /** Fills a viewpoint's queues, and uploads the parameters as they stand for it. */
    void look(int index, Matrix4fc viewProjection, int layers, Selection selection, int pixelsHigh, float errorPixels) {
        while (index >= viewpoints.size()) {
            viewpoints.add(new Viewpoint(mirror, settings));
        }
        viewpoints.get(index).look(viewProjection, layers, selection, index == 0, pixelsHigh, errorPixels);
        bindings.store(index);
    }

    void draw(int index, GeometryPass pass, SurfacePipelines pipelines, Commands commands) {
        bindings.bind(commands, index);
        viewpoints.get(index).queue(pass).draw(commands, pipelines);
    }

    @Override
    public void close() {
        for (Viewpoint viewpoint : viewpoints) {
            viewpoint.close();
        }
    }
}

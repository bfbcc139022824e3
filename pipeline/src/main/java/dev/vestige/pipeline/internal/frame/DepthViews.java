package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.DepthStages;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.scene.drawable.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4fc;

/** The viewpoints of a declaration's depth stages. They are numbered from 1, after the camera's. */
final class DepthViews implements DepthStages {
    private static final float ERROR_PIXELS = 1;

    private final Declaration declaration;
    private final Viewpoints viewpoints;
    private final List<DepthView> views = new ArrayList<>();

    private record DepthView(Matrix4fc viewProjection, Selection selection, Size size) {}

    DepthViews(Declaration declaration, Viewpoints viewpoints) {
        this.declaration = declaration;
        this.viewpoints = viewpoints;
    }

    @Override
    public Stage depthStage(String name, Target depth, Matrix4fc viewProjection, Selection selection) {
        views.add(new DepthView(viewProjection, Objects.requireNonNull(selection, "selection"), depth.size()));
        return declaration
                .geometry(name, GeometryPass.DEPTH, views.size())
                .writesDepth(depth)
                .clears(depth);
    }

    /** How many viewpoints there are, with the camera's. */
    int count() {
        return 1 + views.size();
    }

    /** Fills the queues of the viewpoints that these stages draw from, in every frame. */
    void look(List<Stage> live, FrameParameters parameters) {
        ViewContext view = declaration.view();
        for (int i = 0; i < live.size(); i++) {
            if (live.get(i).drawing() instanceof SurfaceDrawing surfaces && surfaces.viewpoint() > 0) {
                DepthView depth = views.get(surfaces.viewpoint() - 1);
                parameters.setProjection(depth.viewProjection);
                viewpoints.look(
                        surfaces.viewpoint(),
                        depth.viewProjection,
                        view.view().layers(),
                        depth.selection,
                        depth.size.height(view.sceneHeight()),
                        ERROR_PIXELS);
            }
        }
    }
}

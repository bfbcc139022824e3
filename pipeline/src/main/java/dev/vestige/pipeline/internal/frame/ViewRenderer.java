package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.pipeline.view.View;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.ToneMapping;
import dev.vestige.scene.drawable.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Draws one view, for as long as its quality and the names that it turns off stay the same. */
public final class ViewRenderer implements ViewContext, AutoCloseable {
    private final View view;
    private final @Nullable Quality quality;
    private final Set<String> off;
    private final Features features;
    private final Residents residents;
    private final SceneState scene;
    private final SceneTargets targets;
    private final FrameBindings bindings;
    private final Viewpoints viewpoints;

    /** The graph without blended surfaces and with them. Both are kept, since such surfaces often come and go. */
    private final @Nullable ViewGraph[] graphs = new ViewGraph[2];

    private @Nullable Declaration declaration;
    private int width;
    private int height;

    public ViewRenderer(View view, Residents residents, Features all) {
        this.view = view;
        this.residents = residents;
        quality = view.quality();
        off = view.off();
        features = all.narrowed(quality, off);
        scene = SceneState.of(residents, view.scene(), all);
        residents.retain(scene);
        targets = new SceneTargets(residents.device().capabilities());
        bindings = new FrameBindings(residents.cache(), scene.parameterGlsl, scene.block.bytes());
        viewpoints = new Viewpoints(scene.mirror, features.settings(), bindings);
    }

    /** Whether the view's settings are still those that this was made for. */
    public boolean isCurrent() {
        return view.quality() == quality && view.off().equals(off);
    }

    /**
     * The first step of a frame: updates the effects and, if need be, has them declare.
     *
     * @param last stages to draw onto the finished picture, in its last pass
     */
    public void declare(long frame, int pictureWidth, int pictureHeight, List<TopStage> last) {
        width = pictureWidth;
        height = pictureHeight;
        scene.update(frame);
        if (declaration == null || !declaration.holds(last)) {
            withdraw();
            Declaration fresh = new Declaration(this, targets, viewpoints, last);
            scene.declare(fresh, features);
            declaration = fresh;
        }
    }

    /** The second step, once all views have declared. */
    public void sync() {
        scene.sync();
    }

    /** The last step: records the view's passes, and notes them in the log. */
    public void draw(Texture output, FrameLog log) {
        boolean lit = settings().show() == Show.LIT;
        ToneMapping curve = lit ? view.toneMapping() : ToneMapping.NONE;
        float exposure = lit ? view.scene().exposure() * view.exposureFactor() : 1;
        Declaration declared = Objects.requireNonNull(declaration);
        ViewGraph graph = graph(declared, curve);

        targets.setBackground(view.background(), exposure, curve);
        scene.parameters.setScene(view.scene(), exposure);
        Matrix4fc viewProjection = scene.parameters.setCamera(view.camera(), width, height);
        declared.upkeep.runTasks();
        bindings.prepare(declared.viewpointCount(), residents.heap().upload());
        viewpoints.look(0, viewProjection, view.layers(), Selection.VISIBLE);
        for (int i = 0; i < graph.depthViewpoints.size(); i++) {
            int viewpoint = graph.depthViewpoints.get(i);
            Declaration.DepthView depth = declared.depthView(viewpoint);
            scene.parameters.setProjection(depth.viewProjection());
            viewpoints.look(viewpoint, depth.viewProjection(), view.layers(), depth.selection());
        }
        graph.graph.record(output);
        log.add(graph);
    }

    private ViewGraph graph(Declaration declared, ToneMapping curve) {
        boolean blended = scene.mirror.hasBlended();
        ViewGraph graph = graphs[blended ? 1 : 0];
        if (graph != null && graph.curve != curve) {
            closeGraphs();
            graph = null;
        }
        if (graph == null) {
            graph = new ViewGraph(declared, features.declined(), blended, curve, residents.cache(), bindings);
            graphs[blended ? 1 : 0] = graph;
        }
        return graph;
    }

    /** Releases what was made for an output texture. */
    public void forget(Texture output) {
        for (ViewGraph graph : graphs) {
            if (graph != null) {
                graph.graph.forget(output);
            }
        }
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public RenderSettings settings() {
        return features.settings();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    private void closeGraphs() {
        for (ViewGraph graph : graphs) {
            if (graph != null) {
                graph.close();
            }
        }
        Arrays.fill(graphs, null);
    }

    private void withdraw() {
        closeGraphs();
        Declaration old = declaration;
        declaration = null;
        if (old != null) {
            scene.withdraw(old);
        }
    }

    @Override
    public void close() {
        withdraw();
        viewpoints.close();
        bindings.close();
        residents.release(scene);
    }
}

package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.plan.LiveStages;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.ToneMapping;
import dev.vestige.scene.drawable.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** What the effects have added to the frame, and the stages that this makes together with the pipeline's own. */
final class Declaration implements FrameBuilder {
    final Upkeep upkeep;

    private final ViewContext view;
    private final List<TopStage> onTop;
    private final SceneTargets targets;
    private final Viewpoints viewpoints;
    private final Map<Point, List<Stage>> stages = new HashMap<>();
    private final Map<GeometryPass, List<Drawing>> drawings = new HashMap<>();
    private final List<MaterialHook> hooks = new ArrayList<>();
    private final List<DepthView> depthViews = new ArrayList<>();
    private final List<String> features = new ArrayList<>();
    private final Map<String, List<MaterialHook>> hooksByFeature = new HashMap<>();
    private int additions;

    /** What a depth stage looks through, and which nodes it draws. */
    record DepthView(Matrix4fc viewProjection, Selection selection) {}

    Declaration(ViewContext view, SceneTargets targets, Viewpoints viewpoints, List<TopStage> onTop) {
        this.view = view;
        this.upkeep = new Upkeep(view);
        this.onTop = List.copyOf(onTop);
        this.targets = targets;
        this.viewpoints = viewpoints;
    }

    void ask(String feature, Effect effect) {
        int before = additions;
        int earlierHooks = hooks.size();
        effect.declare(this);
        hooksByFeature.put(feature, List.copyOf(hooks.subList(earlierHooks, hooks.size())));
        if (additions > before) {
            features.add(feature);
        }
    }

    @Override
    public ViewContext view() {
        return view;
    }

    @Override
    public <T extends @Nullable Object> T watch(Function<ViewContext, T> question) {
        return upkeep.watch(question);
    }

    @Override
    public void beforeDrawing(Runnable task) {
        upkeep.add(task);
    }

    @Override
    public <R extends Resource> R own(R resource) {
        upkeep.own(resource);
        return resource;
    }

    @Override
    public Target sceneColor() {
        return targets.color;
    }

    @Override
    public Target sceneDepth() {
        return targets.depth;
    }

    @Override
    public Target picture() {
        return targets.picture;
    }

    @Override
    public void add(Point point, Stage stage) {
        listAt(stages, point).add(stage);
        additions++;
    }

    @Override
    public void add(MaterialHook hook) {
        for (MaterialHook earlier : hooks) {
            if (earlier.name().equals(hook.name())) {
                throw new IllegalArgumentException("hook '" + hook.name() + "' has the name of an earlier hook");
            }
        }
        hooks.add(hook);
        additions++;
    }

    @Override
    public void draw(Drawing drawing, GeometryPass... passes) {
        for (GeometryPass pass : passes) {
            listAt(drawings, pass).add(drawing);
            additions++;
        }
    }

    @Override
    public Stage depthStage(String name, Target depth, Matrix4fc viewProjection, Selection selection) {
        depthViews.add(new DepthView(viewProjection, Objects.requireNonNull(selection, "selection")));
        return geometry(name, GeometryPass.DEPTH, depthViews.size())
                .writesDepth(depth)
                .clears(depth);
    }

    /** The features that added something. */
    List<String> features() {
        return features;
    }

    List<MaterialHook> hooksOf(String feature) {
        return hooksByFeature.getOrDefault(feature, List.of());
    }

    /** Whether it still holds, and ends with these very stages. */
    boolean holds(List<TopStage> last) {
        boolean same = last.size() == onTop.size();
        for (int i = 0; same && i < last.size(); i++) {
            same = last.get(i).equals(onTop.get(i));
        }
        return same && !upkeep.isOutdated();
    }

    DepthView depthView(int viewpoint) {
        return depthViews.get(viewpoint - 1);
    }

    int viewpointCount() {
        return 1 + depthViews.size();
    }

    /**
     * The frame's stages, in order.
     *
     * @param blended whether the scene has blended surfaces
     * @param fusing whether surfaces may be tone-mapped in their own shader, where nothing else needs scene colour
     */
    LiveStages live(boolean blended, ToneMapping curve, boolean fusing) {
        Stage opaque = opaque(targets.color);
        Stage toneMap = Stage.filtering("tone-map", ShaderFiles.TONE, targets.color, targets.picture)
                .defines("TONE_CURVE", ToneCurves.function(curve));
        List<Stage> all = new ArrayList<>();
        append(Point.BEFORE_SCENE, all);
        all.add(opaque);
        append(Point.AFTER_OPAQUE, all);
        if (blended || !listAt(drawings, GeometryPass.TRANSLUCENT).isEmpty()) {
            all.add(withHookReads(geometry("translucent", GeometryPass.TRANSLUCENT, 0), true)
                    .writes(targets.color)
                    .testsDepth(targets.depth)
                    .blends(Blend.PREMULTIPLIED));
        }
        append(Point.AFTER_TRANSLUCENT, all);
        all.add(toneMap);
        append(Point.AFTER_TONE_MAPPING, all);
        for (TopStage stage : onTop) {
            all.add(stage.onto(targets.picture));
        }

        LiveStages live = new LiveStages(all, targets.picture);
        if (!fusing
                || live.usersOf(targets.color) != 2
                || !live.stages().contains(opaque)
                || !live.stages().contains(toneMap)) {
            return live;
        }
        List<Stage> direct = new ArrayList<>(live.stages());
        direct.set(direct.indexOf(opaque), opaque(targets.picture).defines("TONE_CURVE", ToneCurves.function(curve)));
        direct.remove(toneMap);
        return new LiveStages(direct, targets.picture);
    }

    private Stage opaque(Target color) {
        return withHookReads(geometry("opaque", GeometryPass.OPAQUE, 0), true)
                .writes(color)
                .clears(color)
                .writesDepth(targets.depth)
                .clears(targets.depth);
    }

    private Stage geometry(String name, GeometryPass pass, int viewpoint) {
        return Stage.drawing(name, new SurfaceDrawing(viewpoints, pass, listAt(drawings, pass), hooks, viewpoint))
                .defines(pass + "_PASS", "1");
    }

    private void append(Point point, List<Stage> all) {
        for (Stage stage : listAt(stages, point)) {
            all.add(stage.drawing() instanceof SurfaceDrawing ? withHookReads(stage, false) : stage);
        }
    }

    private Stage withHookReads(Stage stage, boolean colored) {
        Stage reading = stage;
        for (MaterialHook hook : hooks) {
            if (colored || hook.kind() == MaterialHook.Kind.VERTEX) {
                for (Target target : hook.reads()) {
                    reading = reading.readsAnywhere(target);
                }
            }
        }
        return reading;
    }

    private static <K, V> List<V> listAt(Map<K, List<V>> lists, K key) {
        List<V> list = lists.getOrDefault(key, new ArrayList<>());
        lists.put(key, list);
        return list;
    }
}

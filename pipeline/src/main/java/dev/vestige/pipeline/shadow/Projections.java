package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.Casters;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.NodeComponents;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** One view's projected shadows: their stages, and in each frame the choice and size of their tiles. */
final class Projections implements Runnable {
    private static final Glsl LOOK_UP = ShadowFiles.read("projected-shadow.glsl");

    /** More would eat into the outlines of round casters. Receivers lift themselves for the rest of the filter. */
    private static final float SLOPE_BIAS = 1;

    /** Where shadows overlap, the deeper one stays. */
    private static final Blend DEEPEST = Blend.of(Blend.Factor.ONE, Blend.Factor.ONE, Blend.Operation.MAX);

    private final ViewContext view;
    private final MatrixParameter axes;
    private final Casters casters;
    private final SceneWatch scene;
    private final Projectors projectors;
    private final Shelves shelves;
    private final TileViews tileViews;
    private final Receivers receivers;
    private final boolean bounded;
    private final SunSpace sun = new SunSpace();
    private final Sight sight = new Sight();
    private final Landing inScene = new Landing(sun);
    private final Landing inView = new Landing(sun);
    private final Landing inBoth = new Landing(sun);

    /** Those whose shadows can be seen. */
    private final List<Projector> seen = new ArrayList<>();

    /** Those that are drawn only because culling is coarse or off. They take what room is left. */
    private final List<Projector> spare = new ArrayList<>();

    private final Box box = new Box();
    private final Vector3d point = new Vector3d();
    private final Matrix4f matrix = new Matrix4f();

    static void declare(
            FrameBuilder frame, Device device, NodeComponents<ProjectedShadow> chosen, MatrixParameter axes) {
        int widest = device.capabilities().limit(Limit.TEXTURE_SIZE);
        int side = ShadowPreset.atlasSide(frame.view(), widest);
        frame.watch(view -> ShadowPreset.atlasSide(view, widest) == side);
        Projections projections = new Projections(frame, device, chosen, axes, side);
        Target atlas = Target.of("shadow-tiles", Format.DEPTH16, Size.fixed(side, side))
                .withSampler(ShadowFiles.COMPARING);
        Target mask = Target.of("shadow-mask", Format.R8);
        frame.add(
                Point.BEFORE_SCENE,
                frame.depthStage("shadow-tiles", atlas, SLOPE_BIAS, projections.tileViews.views)
                        .clears(atlas));
        frame.add(
                Point.BEFORE_SCENE,
                Stage.drawing("projected-shadows", projections.receivers)
                        .writes(mask)
                        .clears(mask)
                        .blends(DEEPEST)
                        .readsAnywhere(atlas)
                        .readsAnywhere(frame.depthW()));
        frame.add(StageHook.of("projected-shadow", StageHook.Kind.LIGHT, LOOK_UP, mask));
        frame.beforeDrawing(projections);
    }

    private Projections(
            FrameBuilder frame, Device device, NodeComponents<ProjectedShadow> chosen, MatrixParameter axes, int side) {
        this.axes = axes;
        view = frame.view();
        casters = frame.casters();
        scene = new SceneWatch(casters);
        projectors = new Projectors(chosen, casters);
        shelves = new Shelves(side);
        tileViews = new TileViews(frame, sun, side);
        bounded = !view.settings().off().contains(ProjectedShadowFeature.BOUNDS);
        receivers =
                frame.own(new Receivers(device, sun, !view.settings().off().contains(ProjectedShadowFeature.BATCHING)));
    }

    @Override
    public void run() {
        scene.follow(view.view());
        projectors.follow(view.view().scene().drawables(), scene);
        sun.follow(view.view().scene());
        sight.follow(view);
        axes.set(sun.rotation(matrix));
        inScene.everywhere();
        inView.everywhere().within(sight, sight.near, sight.far);
        inBoth.everywhere().within(sight, sight.near, sight.far);
        if (scene.boundsSolids()) {
            inScene.within(scene.extent);
            inBoth.within(scene.extent);
        }
        seen.clear();
        spare.clear();
        for (int i = 0; i < projectors.all.size(); i++) {
            if (!projectors.all.get(i).bounds.isEmpty()) consider(projectors.all.get(i));
        }
        tileViews.clear();
        receivers.clear();
        shelves.clear();
        if (!shelves.place(seen)) {
            throw new IllegalStateException(seen.size() + " projected shadows are in view, and the atlas holds at most "
                    + shelves.capacity() + "; set a larger ShadowAtlas");
        }
        draw(seen);
        if (shelves.place(spare)) draw(spare);
        receivers.upload();
    }

    private void consider(Projector projector) {
        sun.turn(box.clear().add(projector.bounds).grow(casters.padding()), projector.lit);
        int finest = shelves.finestLevel(projector.lit);
        // Only a transform that has overflowed gives such bounds.
        if (finest > Shelves.COARSEST) return;
        projector.wantedLevel = Math.min(Math.max(levelOnScreen(projector), finest), Shelves.COARSEST);
        box.grow(Math.scalb((double) Projector.BORDER, projector.wantedLevel));
        if (inBoth.travel(box, projector.longestShadow()) >= 0) {
            seen.add(projector);
        } else if (!casters.areCulled() || (!bounded && inView.travel(box, projector.longestShadow()) >= 0)) {
            spare.add(projector);
        }
    }

    /** The level whose texels are nearest in size to a pixel, where the caster or its shadow comes closest to the eye. */
    private int levelOnScreen(Projector projector) {
        double length = Math.max(inScene.travel(box, projector.settings.reach()), 0);
        double along = -sun.of(SunSpace.Z, box.centre(point).sub(sight.eye));
        double distance = point.fma(Math.min(Math.max(along, 0), length), sun.axis(SunSpace.Z))
                .length();
        double pixel = 2 * sight.halfHeightAt(distance) / view.sceneHeight();
        return Math.getExponent(Math.sqrt(2) * pixel / projector.settings.sharpness());
    }

    private void draw(List<Projector> tiles) {
        for (int i = 0; i < tiles.size(); i++) {
            Projector tile = tiles.get(i);
            double beyond = tile.settings.reach();
            if (bounded) {
                box.clear().add(tile.bounds).grow(casters.padding() + Projector.BORDER * tile.texel());
                beyond = Math.max(inScene.travel(box, beyond), 0);
            }
            tileViews.add(tile, sight);
            receivers.add(tile, beyond, sight);
        }
    }
}

package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.Camera;
import dev.vestige.scene.NodeComponents;
import dev.vestige.scene.light.Light;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Keeps one table of a scene's lamps, and for each view a table of the lamps that reach each of its cells. */
final class LampEffect implements Effect {
    private static final int LEAST_CAPACITY = 512;

    private final EffectContext context;
    private final NodeComponents<Light> lights;
    private final VectorParameter lensParameter;
    private final VectorParameter gridParameter;
    private @Nullable Lamps lamps;
    private @Nullable Table data;

    LampEffect(EffectContext context) {
        this.context = context;
        lights = context.scene().nodeComponents(Light.class);
        lensParameter = context.vector("lamps-lens");
        gridParameter = context.vector("lamps-grid");
    }

    @Override
    public void update(Commands commands) {
        int count = lights.size();
        if (lamps != null && (count == 0 || count > lamps.capacity())) {
            close();
            context.redeclare();
        }
        if (count == 0) return;
        if (lamps == null || data == null) {
            int capacity = Math.max(LEAST_CAPACITY, Integer.highestOneBit(2 * count - 1));
            data = new Table(context.device(), "lamp-data", Format.RGBA32F, Lamps.TEXELS * capacity);
            lamps = new Lamps(capacity);
            context.redeclare();
        }
        lamps.follow(context.scene());
        if (lamps.changedFrom < lamps.changedTo) {
            data.upload(lamps.texels, Lamps.TEXELS * lamps.changedFrom, Lamps.TEXELS * lamps.changedTo);
        }
    }

    @Override
    public void declare(FrameBuilder frame) {
        if (lamps == null || data == null) return;
        ViewLists lists = new ViewLists(frame.view(), lamps);
        frame.own(lists.table.texture);
        Glsl source = Glsl.read("lamps.glsl", LampEffect.class.getResourceAsStream("lamps.glsl"));
        frame.add(StageHook.of("lamps-gather", StageHook.Kind.LIGHT, source, data.target, lists.table.target));
        frame.beforeDrawing(lists);
    }

    @Override
    public void close() {
        if (data != null) data.texture.close();
        data = null;
        lamps = null;
    }

    /** Makes a view's lists again whenever its camera or the space that some lamp lights has changed. */
    private final class ViewLists implements Runnable {
        final Table table;

        private final ViewContext view;
        private final Lamps followed;
        private final Clusters clusters;
        private final Matrix4f viewMatrix = new Matrix4f();
        private final Matrix4f projection = new Matrix4f();
        private final Matrix4f now = new Matrix4f();
        private long version = -1;
        private int layers;

        ViewLists(ViewContext view, Lamps followed) {
            this.view = view;
            this.followed = followed;
            clusters = new Clusters(followed, Grid.fineness(view.settings().quality()));
            table = new Table(context.device(), "lamp-lists", Format.R32F, clusters.lists.length);
        }

        @Override
        public void run() {
            Camera camera = view.view().camera();
            float aspect = (float) view.width() / view.height();
            if (version != followed.version()
                    || layers != view.view().layers()
                    || !camera.viewMatrix(now).equals(viewMatrix)
                    || !camera.projectionMatrix(aspect, now).equals(projection)) {
                version = followed.version();
                layers = view.view().layers();
                camera.viewMatrix(viewMatrix);
                camera.projectionMatrix(aspect, projection);
                table.upload(clusters.lists, 0, clusters.build(camera, aspect, layers));
            }
            clusters.grid.set(lensParameter, gridParameter);
        }
    }
}

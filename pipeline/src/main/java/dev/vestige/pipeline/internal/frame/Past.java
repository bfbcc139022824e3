package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.History;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A view's histories, and how it looked when they were written. */
final class Past implements AutoCloseable {
    // A greater change from one frame to the next is a cut, announced or not.
    private static final float CUT_METRES = 5;
    private static final double CUT_RADIANS = Math.toRadians(20);
    private static final double CUT_SECONDS = 1;
    private static final float CUT_EXPOSURE = 2;
    private static final float CUT_SHARE_OF_LIGHT = 0.25f;

    private final ViewContext view;
    private final Device device;
    private final List<Texture> textures = new ArrayList<>();

    /** Those of the last declaration, while the next is made. Taking one over spares a rehearsal, which doubles a frame. */
    private final List<Texture> offered = new ArrayList<>();

    private Moment now = new Moment();
    private Moment then = new Moment();
    private boolean empty = true;

    private static final class Moment {
        final Vector3f eye = new Vector3f();
        final Quaternionf rotation = new Quaternionf();
        final Matrix4f projection = new Matrix4f();
        /** The sun's direction times its brightness, so that it may turn as it likes while it is dim. */
        final Vector3f sun = new Vector3f();

        float light;
        double time;
        float exposure;
        long cuts;

        boolean follows(Moment earlier) {
            return cuts == earlier.cuts
                    && eye.distance(earlier.eye) <= CUT_METRES
                    && Math.abs(rotation.dot(earlier.rotation)) >= Math.cos(CUT_RADIANS / 2)
                    && sun.distance(earlier.sun) <= CUT_SHARE_OF_LIGHT * Math.max(light, earlier.light)
                    && Math.abs(time - earlier.time) <= CUT_SECONDS
                    && Math.max(exposure, earlier.exposure) <= CUT_EXPOSURE * Math.min(exposure, earlier.exposure);
        }
    }

    Past(ViewContext view, Device device) {
        this.view = view;
        this.device = device;
    }

    /** Makes a history, whose declaration ends when it would have another size. */
    History add(FrameBuilder frame, String name, Format format, Size size) {
        int width = size.width(view.sceneWidth());
        int height = size.height(view.sceneHeight());
        frame.watch(shown -> size.width(shown.sceneWidth()) == width && size.height(shown.sceneHeight()) == height);
        TextureDescriptor descriptor =
                TextureDescriptor.of(name, format, width, height, TextureUsage.ATTACHMENT, TextureUsage.SAMPLED);
        Texture texture = take(descriptor);
        textures.add(texture);
        return new Kept(Target.persistent(name, texture));
    }

    private Texture take(TextureDescriptor wanted) {
        for (int i = 0; i < offered.size(); i++) {
            if (offered.get(i).descriptor().equals(wanted)) {
                return offered.remove(i);
            }
        }
        empty = true;
        return device.createTexture(wanted);
    }

    /** Offers the histories to the next declaration. */
    void offer() {
        offered.addAll(textures);
        textures.clear();
    }

    /** Releases those that it did not take. */
    void dropOffered() {
        while (!offered.isEmpty()) {
            offered.remove(offered.size() - 1).close();
        }
    }

    @Override
    public void close() {
        offer();
        dropOffered();
    }

    void forget() {
        empty = true;
    }

    /** Starts a drawing of the view, and returns whether it is only a rehearsal. */
    boolean begin(float exposure) {
        if (textures.isEmpty()) {
            return false;
        }
        Camera camera = view.view().camera();
        camera.position(now.eye);
        camera.rotation(now.rotation);
        camera.projectionMatrix((float) view.width() / view.height(), now.projection);
        now.cuts = camera.cuts();
        Scene scene = view.view().scene();
        float brightness = scene.sunLight(now.sun).length();
        now.light = brightness + scene.ambient(now.sun).length();
        scene.sunDirection(now.sun).mul(brightness);
        now.time = scene.time();
        now.exposure = exposure;
        empty |= !now.follows(then);
        return empty;
    }

    /** Notes that the histories now hold the drawing that was begun. */
    void end() {
        Moment older = then;
        then = now;
        now = older;
        empty = false;
    }

    private final class Kept implements History {
        private final Target target;
        private final Quaternionf unturn = new Quaternionf();

        Kept(Target target) {
            this.target = target;
        }

        @Override
        public Target target() {
            return target;
        }

        @Override
        public boolean isEmpty() {
            return empty;
        }

        /** The eyes are subtracted first, which keeps it precise far from the origin. */
        @Override
        public Matrix4f reprojection(Matrix4f dest) {
            Moment written = empty ? now : then;
            return dest.set(written.projection)
                    .rotate(written.rotation.conjugate(unturn))
                    .translate(now.eye.x - written.eye.x, now.eye.y - written.eye.y, now.eye.z - written.eye.z)
                    .rotate(now.rotation);
        }

        @Override
        public float exposureChange() {
            return empty || then.exposure == 0 ? 1 : now.exposure / then.exposure;
        }
    }
}

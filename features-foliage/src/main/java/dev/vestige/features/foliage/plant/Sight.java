package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What a view's camera sees of tiles, and how large. */
final class Sight {
    private static final int PLANES = 6;

    /** Rises whenever an answer may have changed. */
    long revision;

    /** At a distance of 1 m in perspective, or else anywhere. */
    float pixelsPerMetre;

    private final ViewContext view;
    private final boolean culls;
    private final boolean thins;
    private final Matrix4f matrix = new Matrix4f();
    private final Matrix4f seen = new Matrix4f();
    private final Vector4f[] planes = new Vector4f[PLANES];
    private final Vector3f eye = new Vector3f();
    private boolean perspective;

    Sight(ViewContext view) {
        this.view = view;
        culls = view.settings().uses(Optimisation.CULLING);
        thins = view.settings().uses(Optimisation.LOD);
        for (int i = 0; i < PLANES; i++) planes[i] = new Vector4f();
    }

    void follow(PlantSettings settings) {
        Camera camera = view.view().camera();
        camera.viewProjectionMatrix((float) view.width() / view.height(), matrix);
        float pixels = thins ? Thinning.pixelsPerMetre(view, settings) : Float.POSITIVE_INFINITY;
        if (matrix.equals(seen, 0) && pixels == pixelsPerMetre) return;
        revision++;
        seen.set(matrix);
        pixelsPerMetre = pixels;
        perspective = camera.lens() instanceof Lens.Perspective;
        camera.position(eye);
        for (int i = 0; i < PLANES; i++) matrix.frustumPlane(i, planes[i]);
        // JOML's near plane is for a depth that starts at -1.
        matrix.getRow(2, planes[Matrix4f.PLANE_NZ]).normalize3();
    }

    /**
     * Whether a tile's box, grown by a reach, may be in view at some point of a journey. A plane that is not finite, as the far
     * one may be, culls nothing.
     *
     * @param way the direction that the box travels in, or zero
     */
    boolean meets(float[] boxes, int at, float reach, Vector3f way) {
        float enters = 0;
        float leaves = Float.POSITIVE_INFINITY;
        for (int i = 0; culls && i < PLANES; i++) {
            Vector4f plane = planes[i];
            float inside = plane.x * boxes[at]
                    + plane.y * boxes[at + 1]
                    + plane.z * boxes[at + 2]
                    + Math.abs(plane.x) * boxes[at + 3]
                    + Math.abs(plane.y) * boxes[at + 4]
                    + Math.abs(plane.z) * boxes[at + 5]
                    + plane.w
                    + reach;
            float rate = way.dot(plane.x, plane.y, plane.z);
            if (inside < 0) {
                if (rate <= 0) return false;
                enters = Math.max(enters, -inside / rate);
            } else if (rate < 0) {
                leaves = Math.min(leaves, -inside / rate);
            }
        }
        return !(enters > leaves);
    }

    /** The distance from the eye to a box's nearest point, for a side of -1, or to its farthest, for 1. */
    float distance(float[] boxes, int at, int side) {
        float x = Math.max(Math.abs(boxes[at] - eye.x) + side * boxes[at + 3], 0);
        float y = Math.max(Math.abs(boxes[at + 1] - eye.y) + side * boxes[at + 4], 0);
        float z = Math.max(Math.abs(boxes[at + 2] - eye.z) + side * boxes[at + 5], 0);
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    float pixelsPerMetreAt(float distance) {
        return perspective ? pixelsPerMetre / Math.max(distance, 1e-3f) : pixelsPerMetre;
    }
}

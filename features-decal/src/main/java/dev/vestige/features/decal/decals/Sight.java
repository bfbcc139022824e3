package dev.vestige.features.decal.decals;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** What a view can see of the decals. It measures from the eye, so it is as exact far from the origin as near it. */
final class Sight {
    /** An orthographic camera's distance says nothing of how large things look. */
    private static final float UNLIMITED = 1e30f;

    private static final float ROOT_OF_3 = (float) Math.sqrt(3);

    private final Vector3f eye = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Matrix4f turn = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final ViewContext view;
    private final boolean culls;
    private boolean perspective;
    private int layers;
    private float distance;
    private float depthShare;

    Sight(ViewContext view) {
        this.view = view;
        culls = view.settings().uses(Optimisation.CULLING);
    }

    void follow(DecalSettings settings) {
        Camera camera = view.view().camera();
        camera.position(eye);
        camera.viewMatrix(turn);
        camera.projectionMatrix((float) view.width() / view.height(), projection);
        perspective = camera.lens() instanceof Lens.Perspective;
        layers = view.view().layers();
        depthShare = settings.depthShare();
        float share =
                switch (view.settings().quality()) {
                    case LOW -> 0.5f;
                    case MEDIUM -> 0.75f;
                    case HIGH -> 1;
                    case EPIC -> 1.5f;
                };
        distance = perspective ? Math.min(share * settings.distanceMetres(), UNLIMITED) : UNLIMITED;
    }

    /** How far from the eye a decal's edge is when it has faded away. */
    float distance() {
        return distance;
    }

    boolean sees(Decal decal) {
        float reach = decal.reach * decal.stretch;
        if (decal.toWorld.getTranslation(point).sub(eye).length() - reach >= distance) return false;
        if (reach == 0 || (decal.anchor != null && !decal.anchor.showsIn(layers))) return false;
        if (decal.cutout == null) {
            float side = Math.max(decal.style.widthMetres(), decal.style.heightMetres());
            return holdsBall(reach + depthShare * side * decal.stretch);
        }
        return holdsBall(ROOT_OF_3 * reach);
    }

    private boolean holdsBall(float radius) {
        if (!culls) return true;
        turn.transformDirection(point);
        return outside(point.x, projection.m00()) <= radius && outside(point.y, projection.m11()) <= radius;
    }

    /** How far the point is outside one pair of the frustum's sides. */
    private float outside(float aside, float zoom) {
        return perspective
                ? (Math.abs(aside) * zoom + point.z) / (float) Math.sqrt(zoom * zoom + 1)
                : Math.abs(aside) - 1 / zoom;
    }
}

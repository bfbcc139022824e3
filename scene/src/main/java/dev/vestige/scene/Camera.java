package dev.vestige.scene;

import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.Require;
import dev.vestige.scene.internal.Rotations;
import dev.vestige.scene.internal.Trs;
import dev.vestige.scene.mesh.Bounds;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A point of view: a position, a rotation and a {@link Lens}. It belongs to no scene. Unturned, it looks along -Z with
 * +Y up. One thread at a time may use it.
 *
 * <p>Methods that take a {@code dest} fill it and return it. They, the setters and {@code lookAt} allocate nothing. A bad
 * argument gets an {@link IllegalArgumentException} and changes nothing.
 */
public final class Camera {
    private static final float DEFAULT_FOV_Y = (float) (Math.PI / 4);

    /** The most by which a perspective's far plane is put beyond its near one, so that 24 bits of depth suffice. */
    private static final float DEPTH_RATIO = 5000;

    private final float[] transform = new float[Trs.SIZE];
    private final float[] world = new float[Affine.SIZE];
    private final Vector3d back = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Quaternionf turn = new Quaternionf();
    private final Matrix4f scratch = new Matrix4f();
    private Lens lens;

    /** Makes a camera at the origin. */
    public Camera(Lens lens) {
        this.lens = Objects.requireNonNull(lens, "lens");
        Trs.identity(transform, 0);
        Affine.identity(world, 0);
    }

    /** Makes a camera at the origin with a {@link Lens.Perspective}. */
    public static Camera perspective(float fovY, float near, float far) {
        return new Camera(new Lens.Perspective(fovY, near, far));
    }

    /** Makes a camera at the origin with a {@link Lens.Orthographic}. */
    public static Camera orthographic(float height, float near, float far) {
        return new Camera(new Lens.Orthographic(height, near, far));
    }

    /** Makes a camera that shows a node or an actor, as posed now; see {@link #framing(Bounds)}. */
    public static Camera framing(Node node) {
        return framing(node.bounds());
    }

    /** Makes a camera that shows a whole scene, as posed now; see {@link #framing(Bounds)}. */
    public static Camera framing(Scene scene) {
        return framing(scene.bounds());
    }

    /**
     * Makes a 45-degree camera that looks at a box from the front (+Z), a little from the right and above, and shows all
     * of it in any view that is at least as wide as it is high.
     */
    public static Camera framing(Bounds bounds) {
        return perspective(DEFAULT_FOV_Y, 1, 2).lookAt(0.6f, 0.4f, 1, 0, 0, 0).frame(bounds, 1);
    }

    /**
     * Moves, without turning, to where a box is centred and just fits a view of the given width over height, and scales
     * the near and far planes, and an orthographic height, to its size. An empty box or a point counts as a metre across.
     */
    public Camera frame(Bounds bounds, float aspect) {
        float narrowing = Math.min(Require.positive("aspect", aspect), 1);
        float radius = radius(bounds);
        float distance = 3 * radius;
        Lens fitted;
        if (lens instanceof Lens.Perspective perspective) {
            distance = radius / (float) Math.sin(Math.atan(narrowing * Math.tan(perspective.fovY() / 2.0)));
            float near = (distance - radius) / 50;
            float far = Math.max(near * DEPTH_RATIO, distance + 2 * radius);
            fitted = new Lens.Perspective(perspective.fovY(), Math.max(near, far * 1e-6f), far);
        } else {
            fitted = new Lens.Orthographic(2 * radius / narrowing, 0, 100 * radius);
        }
        return setPosition(bounds.centre(new Vector3f()).fma(-distance, forward(new Vector3f())))
                .setLens(fitted);
    }

    /**
     * Sets the near and far planes to hold a box from where the camera stands, whichever way it turns. If it stands in or
     * next to the box, a perspective's near plane is as close as the depth buffer allows.
     */
    public Camera fitDepth(Bounds bounds) {
        float distance = bounds.centre(new Vector3f()).distance(position(new Vector3f()));
        float reach = 1.01f * radius(bounds) + 1e-5f * distance;
        float far = distance + reach;
        if (lens instanceof Lens.Orthographic orthographic) {
            return setLens(new Lens.Orthographic(orthographic.height(), -far, far));
        }
        // Halved, because a box at the edge of the view is nearer in depth than in distance.
        float near = Math.max((distance - reach) / 2, far / DEPTH_RATIO);
        return setLens(new Lens.Perspective(((Lens.Perspective) lens).fovY(), near, far));
    }

    private static float radius(Bounds bounds) {
        float radius = bounds.radius();
        return radius > 0 ? radius : 0.5f;
    }

    /** Returns the lens. */
    public Lens lens() {
        return lens;
    }

    /** Sets the lens. */
    public Camera setLens(Lens value) {
        lens = Objects.requireNonNull(value, "lens");
        return this;
    }

    /** Gets the position in the world. */
    public Vector3f position(Vector3f dest) {
        return Trs.vector(transform, Trs.TRANSLATION, dest);
    }

    /** Sets the position in the world. */
    public Camera setPosition(float x, float y, float z) {
        Trs.storeChecked("position", x, y, z, transform, Trs.TRANSLATION);
        return moved();
    }

    /** Sets the position in the world. */
    public Camera setPosition(Vector3fc position) {
        return setPosition(position.x(), position.y(), position.z());
    }

    /** Gets the rotation from view space to the world. */
    public Quaternionf rotation(Quaternionf dest) {
        return Trs.quaternion(transform, Trs.ROTATION, dest);
    }

    /** Sets the rotation from a quaternion, which is normalised. */
    public Camera setRotation(Quaternionfc rotation) {
        Rotations.storeChecked(rotation.x(), rotation.y(), rotation.z(), rotation.w(), transform, Trs.ROTATION);
        return moved();
    }

    /** Gets the unit direction in which the camera looks. */
    public Vector3f forward(Vector3f dest) {
        return dest.set(-world[2], -world[6], -world[10]);
    }

    /** Stands at one point and looks at another, with +Y up. Looking straight down puts -Z at the top. */
    public Camera lookAt(float eyeX, float eyeY, float eyeZ, float targetX, float targetY, float targetZ) {
        up.set(0, 1, 0);
        return aim(eyeX, eyeY, eyeZ, targetX, targetY, targetZ);
    }

    /** Stands at one point and looks at another, with +Y up. */
    public Camera lookAt(Vector3fc eye, Vector3fc target) {
        return lookAt(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z());
    }

    /** Stands at one point and looks at another, rolled so that a direction is as near to up as it can be. */
    public Camera lookAt(Vector3fc eye, Vector3fc target, Vector3fc upward) {
        up.set(upward).div(Require.direction("up", upward.x(), upward.y(), upward.z()));
        return aim(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z());
    }

    private Camera aim(float eyeX, float eyeY, float eyeZ, float targetX, float targetY, float targetZ) {
        Require.finite("eye", eyeX, eyeY, eyeZ);
        Require.finite("target", targetX, targetY, targetZ);
        if (back.set(eyeX, eyeY, eyeZ).sub(targetX, targetY, targetZ).lengthSquared() == 0) {
            throw Require.invalid(
                    "target", "(" + targetX + ", " + targetY + ", " + targetZ + ")", "apart from the eye");
        }
        if (up.cross(back.normalize(), right).lengthSquared() < 1e-20) {
            right.zero().setComponent(Math.abs(back.x) < 0.9 ? 0 : 2, 1);
        }
        back.cross(right, up).normalize().cross(back, right);
        scratch.set(
                (float) right.x,
                (float) right.y,
                (float) right.z,
                0,
                (float) up.x,
                (float) up.y,
                (float) up.z,
                0,
                (float) back.x,
                (float) back.y,
                (float) back.z,
                0,
                0,
                0,
                0,
                1);
        return setRotation(turn.setFromNormalized(scratch)).setPosition(eyeX, eyeY, eyeZ);
    }

    /** Takes the position and rotation of a world matrix, such as a node's, and ignores its scale. */
    public Camera place(Matrix4fc worldMatrix) {
        float[] parts = new float[Trs.SIZE];
        Trs.decomposeChecked(worldMatrix, parts, 0);
        System.arraycopy(parts, 0, transform, 0, Trs.SCALE);
        return moved();
    }

    private Camera moved() {
        Trs.compose(transform, 0, world, 0);
        return this;
    }

    /** Gets the matrix from the world to view space. */
    public Matrix4f viewMatrix(Matrix4f dest) {
        return Affine.load(world, 0, dest).invertAffine();
    }

    /** Gets the matrix from view space to clip space, with Y up and depth from 0 to 1, for a width over height. */
    public Matrix4f projectionMatrix(float aspect, Matrix4f dest) {
        return lens.matrix(aspect, dest);
    }

    /** Gets the matrix from the world to clip space. */
    public Matrix4f viewProjectionMatrix(float aspect, Matrix4f dest) {
        return projectionMatrix(aspect, dest).mul(viewMatrix(scratch));
    }

    /** Returns the ray through the middle of the picture; see {@link #rayThrough}. */
    public Ray centreRay() {
        return rayThrough(0.5f, 0.5f, 1);
    }

    /**
     * Returns the ray through a point of the picture, such as the one under the mouse. It starts at the camera or, with
     * an orthographic lens, on the near plane.
     *
     * @param x from 0 at the left edge to 1 at the right
     * @param y from 0 at the top to 1 at the bottom
     * @param aspect the view's width over its height
     */
    public Ray rayThrough(float x, float y, float aspect) {
        lens.matrix(aspect, scratch);
        Vector3f point = new Vector3f((2 * x - 1) / scratch.m00(), (1 - 2 * y) / scratch.m11(), -1);
        if (lens instanceof Lens.Perspective) {
            return new Ray(position(new Vector3f()), point.rotate(rotation(turn)));
        }
        point.z = -lens.near();
        return new Ray(Affine.transform(world, 0, point), forward(new Vector3f()));
    }
}

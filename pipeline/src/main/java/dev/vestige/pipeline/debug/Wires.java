package dev.vestige.pipeline.debug;

import dev.vestige.pipeline.internal.debug.LineList;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.mesh.Bounds;
import java.util.BitSet;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns shapes, whose arguments have been checked, into lines. */
final class Wires {
    private static final int CIRCLE = 32;
    private static final int QUARTER = CIRCLE / 4;
    private static final float[] COSINES = cosines();
    private static final float HEAD_LENGTH = 0.2f;
    private static final float HEAD_RADIUS = 0.07f;
    private static final float JOINT_WIDTHS = 2.5f;

    // The axes of the shape in hand.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;

    private final LineList lines;
    private final Matrix4f frame = new Matrix4f();
    private final Vector3f[] corners = new Vector3f[8];
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private final BitSet joints = new BitSet();

    Wires(LineList lines) {
        this.lines = lines;
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Vector3f();
        }
    }

    private static float[] cosines() {
        float[] table = new float[CIRCLE];
        for (int step = 0; step < CIRCLE; step++) {
            table[step] = (float) StrictMath.cos(2 * Math.PI * step / CIRCLE);
        }
        return table;
    }

    private static float cos(int step) {
        return COSINES[step & (CIRCLE - 1)];
    }

    private static float sin(int step) {
        return cos(step - QUARTER);
    }

    void line(Matrix4fc transform, float x0, float y0, float z0, float x1, float y1, float z1, Color color) {
        lines.add(transform.transformPosition(x0, y0, z0, from), transform.transformPosition(x1, y1, z1, to), color);
    }

    void box(Matrix4fc transform, float width, float height, float depth, Color color) {
        setFace(0, transform, width / 2, height / 2, -depth / 2);
        setFace(4, transform, width / 2, height / 2, depth / 2);
        joinCorners(color);
    }

    void bounds(Bounds box, Color color) {
        for (int i = 0; i < corners.length; i++) {
            corners[i].set(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ());
        }
        joinCorners(color);
    }

    void frustum(Camera camera, float aspect, float distance, Color color) {
        Lens lens = camera.lens();
        camera.viewMatrix(frame).invertAffine();
        float far = Math.max(lens.near(), Math.min(lens.far(), distance));
        setFace(0, frame, aspect * halfHeight(lens, lens.near()), halfHeight(lens, lens.near()), -lens.near());
        setFace(4, frame, aspect * halfHeight(lens, far), halfHeight(lens, far), -far);
        joinCorners(color);
    }

    private static float halfHeight(Lens lens, float distance) {
        return lens instanceof Lens.Perspective perspective
                ? distance * (float) Math.tan(perspective.fovY() / 2)
                : ((Lens.Orthographic) lens).height() / 2;
    }

    private void setFace(int first, Matrix4fc transform, float x, float y, float z) {
        for (int i = 0; i < 4; i++) {
            transform.transformPosition((i & 1) == 0 ? -x : x, (i & 2) == 0 ? -y : y, z, corners[first + i]);
        }
    }

    /** An edge joins two corners whose numbers differ in one bit. */
    private void joinCorners(Color color) {
        for (int i = 0; i < corners.length; i++) {
            for (int bit = 1; bit < corners.length; bit <<= 1) {
                if ((i & bit) == 0) {
                    lines.add(corners[i], corners[i | bit], color);
                }
            }
        }
    }

    void grid(Matrix4fc transform, int cells, float cellSize, Color color) {
        float half = cellSize * cells / 2;
        for (int i = 0; i <= cells; i++) {
            float at = cellSize * i - half;
            line(transform, at, 0, -half, at, 0, half, color);
            line(transform, -half, 0, at, half, 0, at, color);
        }
    }

    void circle(Vector3fc centre, Vector3fc normal, float radius, Color color) {
        aim(centre, axis.set(normal));
        arc(X, Y, 0, CIRCLE, radius, color);
    }

    void sphere(Vector3fc centre, float radius, Color color) {
        frame.translation(centre);
        arc(X, Y, 0, CIRCLE, radius, color);
        arc(Y, Z, 0, CIRCLE, radius, color);
        arc(Z, X, 0, CIRCLE, radius, color);
    }

    void capsule(Vector3fc start, Vector3fc end, float radius, Color color) {
        float length = aim(start, end.sub(start, axis));
        for (int step = 0; step < CIRCLE; step += QUARTER) {
            float x = radius * cos(step);
            float y = radius * sin(step);
            line(frame, x, y, 0, x, y, length, color);
        }
        dome(CIRCLE / 2, radius, color);
        frame.setTranslation(end);
        dome(0, radius, color);
    }

    private void dome(int firstStep, float radius, Color color) {
        arc(X, Y, 0, CIRCLE, radius, color);
        arc(X, Z, firstStep, CIRCLE / 2, radius, color);
        arc(Y, Z, firstStep, CIRCLE / 2, radius, color);
    }

    void arrowHead(Vector3fc start, Vector3fc tip, Color color) {
        float length = aim(tip, start.sub(tip, axis));
        for (int step = 0; step < CIRCLE; step += QUARTER) {
            float radius = HEAD_RADIUS * length;
            line(frame, 0, 0, 0, radius * cos(step), radius * sin(step), HEAD_LENGTH * length, color);
        }
    }

    /** Puts the frame at a point with its Z along a direction, or upright if there is none. Returns that one's length. */
    private float aim(Vector3fc origin, Vector3f direction) {
        double length = Math.hypot(Math.hypot(direction.x, direction.y), direction.z);
        if (length == 0) {
            direction.set(0, 1, 0);
        } else {
            direction.set(direction.x / length, direction.y / length, direction.z / length);
        }
        boolean steep = Math.abs(direction.y) > 0.9f;
        frame.translationRotateTowards(
                origin.x(),
                origin.y(),
                origin.z(),
                direction.x,
                direction.y,
                direction.z,
                0,
                steep ? 0 : 1,
                steep ? 1 : 0);
        return (float) length;
    }

    /** Draws steps of the circle that turns from one of the frame's axes towards another. */
    private void arc(int first, int second, int firstStep, int steps, float radius, Color color) {
        for (int step = firstStep; step <= firstStep + steps; step++) {
            from.set(to);
            to.zero().setComponent(first, radius * cos(step)).setComponent(second, radius * sin(step));
            frame.transformPosition(to);
            if (step > firstStep) {
                lines.add(from, to, color);
            }
        }
    }

    void skeleton(Actor actor, Color color) {
        Model model = actor.model();
        joints.clear();
        joints.set(0, model.nodes().size(), model.skins().isEmpty());
        for (int i = 0; i < model.skins().size(); i++) {
            Skin skin = model.skins().get(i);
            for (int joint = 0; joint < skin.jointCount(); joint++) {
                joints.set(skin.node(joint));
            }
        }
        for (int node = joints.nextSetBit(0); node >= 0; node = joints.nextSetBit(node + 1)) {
            lines.addPoint(actor.node(node).worldPosition(to), JOINT_WIDTHS * lines.width(), color);
            int parent = model.nodes().get(node).parent();
            if (parent != ModelNode.NO_PARENT && joints.get(parent)) {
                lines.add(actor.node(parent).worldPosition(from), to, color);
            }
        }
    }
}

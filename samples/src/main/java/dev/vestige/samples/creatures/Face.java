package dev.vestige.samples.creatures;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Lays features on a head. Places and sizes are in degrees, as seen from the head's centre. */
final class Face {
    private static final double EYE_BULGE = 1.3;

    private final Body body;
    private final Bone bone;
    private final Blob head;

    Face(Body body, Bone bone, Blob head) {
        this.body = body;
        this.bone = bone;
        this.head = head;
    }

    /** Adds the part with both eyes: low domes, which blink by the scale of their bones. */
    void eyes(double left, double up, double halfWidth, double halfHeight) {
        List<Shape> eyes = new ArrayList<>();
        for (Side side : Side.BOTH) {
            Bone eye = body.bone("eye" + side.suffix, bone, head.surface(side.sign * left, up, 0));
            body.eyes.add(eye);
            Shape dome = Blob.globe(
                    eye,
                    20,
                    4,
                    at -> head.surface(
                            side.sign * left + halfWidth * at.x, up + halfHeight * at.y, 0.1 + EYE_BULGE * at.z));
            for (Shape.Vertex v : dome.vertices) {
                float radius = (float) Math.sin(Math.PI * v.along());
                v.paint().set(radius * v.outward().x(), radius * v.outward().y(), side.sign, 0);
            }
            eyes.add(dome);
        }
        body.part("eyes", Coat.EYE, eyes);
    }

    /** An oval of paint that is too small for the head's own vertices to keep round. */
    Shape patch(Paint paint, double left, double up, double halfWidth, double halfHeight) {
        return Blob.globe(bone, 12, 3, at -> {
                    // The back half is a skirt just under the skin, which keeps the edge from catching the light.
                    double spread = at.z < 0 ? 1.4 : 1.15;
                    return head.surface(
                            left + spread * halfWidth * at.x, up + spread * halfHeight * at.y, at.z < 0 ? -0.55 : 0.08);
                })
                .all(paint);
    }

    /** A button on the surface, with its radii in centimetres. */
    Shape button(Paint paint, double left, double up, double radiusX, double radiusY, double radiusZ) {
        Vector3f at = head.surface(left, up, 0);
        return new Blob(bone, new Ball(at.x, at.y, at.z, radiusX, radiusY, radiusZ))
                .shape()
                .all(paint);
    }

    /** A line of ink through pairs of degrees to the left and up. */
    Shape line(Side side, double... places) {
        Limb line = body.limb(bone, side).flat(0, 0, 1, 1);
        for (int i = 0; i < places.length; i += 2) {
            Vector3f at = head.surface(places[i], places[i + 1], 0.05);
            line.knot(at.x, at.y, at.z, 0.5);
        }
        return line.shape().all(Paint.INK);
    }
}

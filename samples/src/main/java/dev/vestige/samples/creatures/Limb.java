package dev.vestige.samples.creatures;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * A chain of bones inside a smooth tube with round ends. The tube passes through knots, each with a radius. Around a knot
 * that is a joint, the skin passes evenly from one bone to the next.
 */
final class Limb {
    private static final int CAP_RINGS = 3;
    private static final float RING_SPACING = 5;

    final Side side;
    final List<Bone> bones = new ArrayList<>();

    private final Body body;
    private final List<Vector4f> knots = new ArrayList<>();
    private final List<Bone> knotBones = new ArrayList<>();
    private final Vector3f across = new Vector3f(1, 0, 0);
    private float thickness = 1;
    private float cupping;
    private Bone last;

    Limb(Body body, Bone parent, Side side) {
        this.body = body;
        this.last = parent;
        this.side = side;
    }

    /** Adds a knot at which a new bone begins. */
    Limb joint(String name, double x, double y, double z, double radius) {
        last = body.bone(name + side.suffix, last, side.point(x, y, z));
        bones.add(last);
        return knot(x, y, z, radius);
    }

    /** Adds a knot that follows the last bone. */
    Limb knot(double x, double y, double z, double radius) {
        knots.add(new Vector4f(side.point(x, y, z), (float) radius));
        knotBones.add(last);
        return this;
    }

    /** Sets the direction in which the radii are measured, X by default, and how thick the tube is for its width. */
    Limb flat(double x, double y, double z, double share) {
        across.set(side.point(x, y, z)).mul(side.sign);
        thickness = (float) share;
        return this;
    }

    /** Curls the edges of an upright limb forwards by a share of the radius, as an ear's are. */
    Limb cupped(double share) {
        cupping = (float) share;
        return this;
    }

    /** Has every bone turn by up to so many degrees about an axis, each a little later than its parent. */
    Limb sways(Sway.Drive drive, double x, double y, double z, double degrees) {
        Vector3f axis = side.point(x, y, z).mul(side.sign).normalize();
        body.sways.add(new Sway(this, drive, axis, (float) Math.toRadians(degrees)));
        return this;
    }

    Bone last() {
        return last;
    }

    Shape shape() {
        float widest = 0;
        for (Vector4f knot : knots) widest = Math.max(widest, knot.w);
        int segments = Shape.segmentsFor(widest * (cupping > 0 ? 1.6 : 1));
        int capRings = widest > 4 ? CAP_RINGS : CAP_RINGS - 1;
        int ringsPerSpan = Math.min(3, Math.max(1, Math.round(knots.get(0).distance(knots.get(1)) / RING_SPACING)));
        int end = knots.size() - 1;
        List<Shape.Vertex> vertices = new ArrayList<>();
        for (int i = capRings; i > 0; i--) ring(vertices, 0, -Math.PI / 2 * i / capRings, i == capRings ? 1 : segments);
        for (int i = 0; i <= end * ringsPerSpan; i++) ring(vertices, (float) i / ringsPerSpan, 0, segments);
        for (int i = 1; i <= capRings; i++) {
            ring(vertices, end, Math.PI / 2 * i / capRings, i == capRings ? 1 : segments);
        }
        return new Shape(vertices, segments);
    }

    /** Adds the ring at a place counted in knots, or at a latitude on the cap there. */
    private void ring(List<Shape.Vertex> vertices, float at, double latitude, int count) {
        Vector4f knot = curve(at);
        Vector3f centre = knot.xyz(new Vector3f());
        Vector3f tangent =
                curve(at + 0.01f).sub(curve(at - 0.01f)).xyz(new Vector3f()).normalize();
        Vector3f thin = tangent.cross(across, new Vector3f()).normalize();
        Vector3f wide = thin.cross(tangent, new Vector3f());
        float radius = knot.w * (float) Math.cos(latitude);
        centre.fma(knot.w * (float) Math.sin(latitude), tangent);

        int nearest = Math.round(at);
        Bone from = knotBones.get(Math.max(0, nearest - 1));
        float share = Sway.ease(at - nearest + 0.5);
        for (int i = 0; i < count; i++) {
            float x = count == 1 ? 0 : (float) Math.sin(2 * Math.PI * i / count);
            float y = count == 1 ? 0 : (float) -Math.cos(2 * Math.PI * i / count);
            Vector3f position =
                    new Vector3f(centre).fma(radius * x, wide).fma(radius * (thickness * y - cupping * x * x), thin);
            Vector3f outward = new Vector3f().fma(x, wide).fma(y, thin);
            double along = (at + 0.3 * Math.sin(latitude)) / (knots.size() - 1);
            vertices.add(new Shape.Vertex(position, along, outward, from, knotBones.get(nearest), share));
        }
    }

    /** A Catmull-Rom spline through the knots' positions and radii. */
    private Vector4f curve(float at) {
        int span = Math.max(0, Math.min((int) at, knots.size() - 2));
        float t = at - span;
        return knots.get(span)
                .lerp(knots.get(span + 1), t * t * (3 - 2 * t), new Vector4f())
                .fma(t * (1 - t) * (1 - t), slope(span))
                .fma(t * t * (t - 1), slope(span + 1));
    }

    private Vector4f slope(int knot) {
        int before = Math.max(0, knot - 1);
        int after = Math.min(knots.size() - 1, knot + 1);
        return knots.get(after).sub(knots.get(before), new Vector4f()).div(after - before);
    }
}

package dev.vestige.features.decal.wound;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A {@link WoundRecord.Box} to work with. */
record Imprint(
        int node,
        Vector3fc centre,
        Vector3fc right,
        Vector3fc up,
        Vector3fc outward,
        List<Integer> sparedJoints,
        Vector3fc fence) {
    /** Stands for the character's own node. */
    static final int CHARACTER_ITSELF = -1;

    /** Whether it is finite and has a volume. */
    boolean isSound() {
        Vector3f half = halfExtent();
        return centre.isFinite()
                && fence.isFinite()
                && Float.isFinite(half.lengthSquared())
                && half.x * half.y * half.z > 0;
    }

    /** Takes a point of the mesh to the box's own coordinates, in place. */
    Vector3f toBox(Vector3f point) {
        point.sub(centre);
        return point.set(point.dot(right), point.dot(up), point.dot(outward));
    }

    /** Half the size of the box along each of the mesh's axes. */
    Vector3f halfExtent() {
        Vector3f first = up.cross(outward, new Vector3f());
        float perVolume = Math.abs(first.dot(right));
        return first.absolute()
                .add(outward.cross(right, new Vector3f()).absolute())
                .add(right.cross(up, new Vector3f()).absolute())
                .div(perVolume);
    }

    Imprint on(int otherNode, List<Integer> spared, Vector3fc otherFence) {
        return new Imprint(otherNode, centre, right, up, outward, List.copyOf(spared), otherFence);
    }
}

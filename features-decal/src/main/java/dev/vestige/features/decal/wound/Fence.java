package dev.vestige.features.decal.wound;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds a plane that keeps a wound off nearby skin where bones cannot, as between the legs of a statue. */
final class Fence {
    /** Stands for no plane. */
    static final Vector3fc NONE = new Vector3f();

    private static final int HEADINGS = 96;

    /** The least room between the plane and the middle of a wounded voxel, in the box's coordinates. */
    private static final float CLEARANCE = 0.04f;

    private final List<Vector3f> wounded;
    private final List<Vector3f> apart;
    private Vector3fc best = NONE;
    private int mostCut;
    private float widestGap;

    private Fence(List<Vector3f> wounded, List<Vector3f> apart) {
        this.wounded = wounded;
        this.apart = apart;
    }

    /** A vector whose dot product is below 1 with the box's middle and all wounded points, and above 1 with many others. */
    static Vector3fc between(List<Vector3f> wounded, List<Vector3f> apart) {
        Fence search = new Fence(wounded, apart);
        for (int i = 0; i < HEADINGS; i++) {
            Vector3f level = new Vector3f(1, 0, 0).rotateZ((float) (2 * Math.PI * i / HEADINGS));
            search.consider(level);
            if (i % 4 == 0) search.consider(new Vector3f(level.x, level.y, i % 8 == 0 ? 1 : -1).normalize());
        }
        search.consider(new Vector3f(0, 0, 1));
        search.consider(new Vector3f(0, 0, -1));
        return search.best;
    }

    private void consider(Vector3f direction) {
        float reach = 0;
        for (Vector3f point : wounded) reach = Math.max(reach, point.dot(direction));
        int cut = 0;
        float nearest = Float.POSITIVE_INFINITY;
        for (Vector3f point : apart) {
            float along = point.dot(direction);
            if (along > reach + 2 * CLEARANCE) {
                cut++;
                nearest = Math.min(nearest, along);
            }
        }
        if (cut > mostCut || (cut > 0 && cut == mostCut && nearest - reach > widestGap)) {
            mostCut = cut;
            widestGap = nearest - reach;
            best = direction.mul(2 / (reach + nearest));
        }
    }
}

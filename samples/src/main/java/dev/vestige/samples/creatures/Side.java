package dev.vestige.samples.creatures;

import java.util.List;
import org.joml.Vector3f;

/** Which half of a body. A left and a right limb are described once, as the left one, which lies at +X. */
enum Side {
    LEFT(1, ".L"),
    RIGHT(-1, ".R"),
    MIDDLE(1, "");

    static final List<Side> BOTH = List.of(LEFT, RIGHT);

    final int sign;
    final String suffix;

    Side(int sign, String suffix) {
        this.sign = sign;
        this.suffix = suffix;
    }

    Vector3f point(double x, double y, double z) {
        return new Vector3f((float) (sign * x), (float) y, (float) z);
    }
}

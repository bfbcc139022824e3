package dev.vestige.pipeline.internal.immediate;

import org.joml.Vector3fc;

/** Argument checks. Each throws an {@link IllegalArgumentException} that names the thing, its value and what is valid. */
public final class Require {
    private Require() {}

    public static void finite(String what, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw invalid(what, "(" + x + ", " + y + ")", "finite");
        }
    }

    public static void finite(String what, float x, float y, float z) {
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw invalid(what, "(" + x + ", " + y + ", " + z + ")", "finite");
        }
    }

    public static void finite(String what, Vector3fc vector) {
        finite(what, vector.x(), vector.y(), vector.z());
    }

    public static void length(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw invalid(what, value, "finite and 0 or more");
        }
    }

    public static void finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw invalid(what, value, "finite");
        }
    }

    public static void positive(String what, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw invalid(what, value, "finite and above 0");
        }
    }

    public static void between(String what, float value, int min, int max) {
        if (!(value >= min && value <= max)) {
            throw invalid(what, value, "from " + min + " to " + max);
        }
    }

    public static IllegalArgumentException invalid(String what, Object value, String valid) {
        return new IllegalArgumentException(what + " is " + value + "; it must be " + valid);
    }
}

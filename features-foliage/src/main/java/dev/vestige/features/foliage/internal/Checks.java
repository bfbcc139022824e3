package dev.vestige.features.foliage.internal;

/** Argument checks, whose messages name the thing, its value and what is valid. */
public final class Checks {
    private Checks() {}

    public static float within(String what, float value, float least, float most) {
        return within(what, value, "", least, most);
    }

    public static float metres(String what, float value, float least, float most) {
        return within(what, value, " m", least, most);
    }

    public static float softness(float metres) {
        return metres("the softness", metres, 0.01f, 10);
    }

    public static float captureDistance(float metres) {
        return metres("the capture distance", metres, 0.01f, 50);
    }

    public static float finite(String what, float value) {
        if (!Float.isFinite(value)) throw invalid(what, value, "finite");
        return value;
    }

    public static IllegalArgumentException invalid(String what, Object value, String valid) {
        return new IllegalArgumentException(what + " is " + value + "; it must be " + valid);
    }

    private static float within(String what, float value, String unit, float least, float most) {
        if (!(value >= least && value <= most)) throw invalid(what, value + unit, "from " + least + " to " + most);
        return value;
    }
}

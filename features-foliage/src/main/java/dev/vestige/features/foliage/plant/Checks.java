package dev.vestige.features.foliage.plant;

/** Argument checks, whose messages name the thing, its value and what is valid. */
final class Checks {
    private Checks() {}

    static float within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) throw invalid(what, value, "from " + least + " to " + most);
        return value;
    }

    static float finite(String what, float value) {
        if (!Float.isFinite(value)) throw invalid(what, value, "finite");
        return value;
    }

    static IllegalArgumentException invalid(String what, Object value, String valid) {
        return new IllegalArgumentException(what + " is " + value + "; it must be " + valid);
    }
}

package dev.vestige.features.foliage.field;

/** Checks settings, with messages that name the value and the limit. */
final class Require {
    private Require() {}

    static float metres(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " is " + value + " m; it must be from " + least + " to " + most);
        }
        return value;
    }

    static float finite(String name, float value) {
        if (!Float.isFinite(value)) throw new IllegalArgumentException(name + " is " + value + "; it must be finite");
        return value;
    }

    static float softness(float metres) {
        return metres("the softness", metres, 0.01f, 10);
    }

    static float captureDistance(float metres) {
        return metres("the capture distance", metres, 0.01f, 50);
    }
}

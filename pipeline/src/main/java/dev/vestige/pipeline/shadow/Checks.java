package dev.vestige.pipeline.shadow;

import static dev.vestige.pipeline.internal.immediate.Require.invalid;

/** Checks of settings. Each throws an {@link IllegalArgumentException} that names the setting, its value and its limits. */
final class Checks {
    /** The longest length in a setting, in metres. */
    static final float FARTHEST = 1e6f;

    static final int SIDE_STEP = 64;

    private static final int LONGEST_SIDE = 8192;

    private Checks() {}

    static void within(String what, int value, int least, int most) {
        if (value < least || value > most) throw invalid(what, value, "from " + least + " to " + most);
    }

    static void within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) throw invalid(what, value, "from " + least + " to " + most);
    }

    static void side(String what, int texels) {
        if (texels < 0 || texels > LONGEST_SIDE || texels % SIDE_STEP != 0) {
            throw invalid(what, texels, "a multiple of " + SIDE_STEP + " up to " + LONGEST_SIDE);
        }
    }

    /** Checks a texture's width against a device's limit. */
    static void fits(String what, int texels, int limit) {
        if (texels > limit) throw invalid(what, texels, "at most " + limit + " on this device");
    }
}

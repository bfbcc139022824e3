package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.resource.Compare;

/**
 * How a pipeline tests and writes stencil, on both faces and all 8 bits.
 *
 * @param compare the test of the reference against the stored value
 * @param reference a value from 0 to 255
 * @param onFail what happens where the stencil test fails
 * @param onDepthFail what happens where it passes and the depth test fails
 * @param onPass what happens where both pass
 */
public record StencilState(Compare compare, int reference, Action onFail, Action onDepthFail, Action onPass) {
    /** A change to the stored value. */
    public enum Action {
        /** None. */
        KEEP,
        /** Sets it to 0. */
        ZERO,
        /** Sets it to the reference. */
        REPLACE,
        /** Adds 1, up to 255. */
        INCREMENT,
        /** Subtracts 1, down to 0. */
        DECREMENT,
        /** Flips its bits. */
        INVERT
    }

    /** Stores the reference wherever a fragment is drawn. */
    public static StencilState writing(int reference) {
        return new StencilState(Compare.ALWAYS, reference, Action.KEEP, Action.KEEP, Action.REPLACE);
    }

    /** Draws only where the test passes, and stores nothing. */
    public static StencilState testing(Compare compare, int reference) {
        return new StencilState(compare, reference, Action.KEEP, Action.KEEP, Action.KEEP);
    }
}

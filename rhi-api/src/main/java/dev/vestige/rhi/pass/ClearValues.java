package dev.vestige.rhi.pass;

import java.util.Objects;

/**
 * What a pass clears its attachments to: at first transparent black, depth 1 and stencil 0. It is mutable, so that one
 * instance serves every frame; a pass reads it as it begins.
 */
public final class ClearValues {
    /** The most attachments that a pass may have. */
    public static final int MAX_ATTACHMENTS = 16;

    private final float[] colors = new float[MAX_ATTACHMENTS * 4];
    private float depth = 1;
    private int stencil;

    /** Starts from the defaults. */
    public ClearValues() {}

    /** Takes all of another's values. */
    public ClearValues set(ClearValues other) {
        System.arraycopy(other.colors, 0, colors, 0, colors.length);
        return depth(other.depth).stencil(other.stencil);
    }

    /** Sets the linear colour of the attachment at this position in the pass. An integer format takes whole numbers. */
    public ClearValues color(int attachment, float red, float green, float blue, float alpha) {
        int first = Objects.checkIndex(attachment, MAX_ATTACHMENTS) * 4;
        colors[first] = red;
        colors[first + 1] = green;
        colors[first + 2] = blue;
        colors[first + 3] = alpha;
        return this;
    }

    /** One channel of an attachment's colour, from 0 for red to 3 for alpha. */
    public float color(int attachment, int channel) {
        return colors[attachment * 4 + channel];
    }

    /** Sets the depth, from 0 to 1. */
    public ClearValues depth(float depth) {
        this.depth = depth;
        return this;
    }

    /** The depth. */
    public float depth() {
        return depth;
    }

    /** Sets the stencil value, from 0 to 255. */
    public ClearValues stencil(int stencil) {
        this.stencil = stencil;
        return this;
    }

    /** The stencil value. */
    public int stencil() {
        return stencil;
    }
}

package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.resource.Compare;

/**
 * How a pipeline tests and writes depth.
 *
 * @param compare the test of the fragment's depth against the stored one
 * @param write whether fragments that pass store their depth
 * @param bias added to the depth, in the format's smallest steps
 * @param slopeBias added to the depth, times the triangle's steepest change of depth over a pixel
 */
public record DepthState(Compare compare, boolean write, float bias, float slopeBias) {
    /** Neither tests nor writes. */
    public static final DepthState OFF = testing(Compare.ALWAYS);

    /** Tests and writes. */
    public static DepthState writing(Compare compare) {
        return new DepthState(compare, true, 0, 0);
    }

    /** Tests, and leaves the stored depth alone. */
    public static DepthState testing(Compare compare) {
        return new DepthState(compare, false, 0, 0);
    }

    /** A copy that offsets the depth of triangles. */
    public DepthState withBias(float bias, float slopeBias) {
        return new DepthState(compare, write, bias, slopeBias);
    }
}

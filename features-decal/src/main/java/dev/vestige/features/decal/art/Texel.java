package dev.vestige.features.decal.art;

import static dev.vestige.features.decal.art.Noise.clamp;
import static dev.vestige.features.decal.art.Noise.mix;

/** One texel of packed art, which a painter builds up in coats. */
final class Texel {
    /** Its width, in a cell that runs from -1 to 1. */
    static final float SIZE = 2f / MarkAtlas.CELL_TEXELS;

    float height;

    private float shape;
    private float detail;
    private float wetness;

    /** Paints one variation of a motif. */
    interface Painter {
        /** Paints the texel at a place from -1 to 1, with y downwards. */
        void paint(float x, float y, Texel texel);
    }

    /** How much of a texel an outline covers, given the depth inside it. */
    static float inside(float depth) {
        return clamp(0.5f + depth / (1.3f * SIZE));
    }

    /** Lays a coat over what is there. */
    void coat(float coverage, float coatDetail, float coatWetness) {
        float share = clamp(coverage);
        shape = mix(shape, 1, share);
        detail = mix(detail, coatDetail, share);
        wetness = mix(wetness, coatWetness, share);
    }

    /** Lays a liquid with a rounded rim, which is darker and slower to dry where it is deep. */
    void pour(float depth, float rimWidth, float thickness) {
        float below = 1 - clamp(depth / rimWidth);
        height += thickness * (1 - below * below);
        float body = Noise.step(0, 2.5f * rimWidth, depth);
        coat(0.97f * inside(depth), mix(0.48f, 0.33f, body), mix(0.85f, 1, body));
    }

    /** Returns it as a packed pixel, and starts afresh. */
    int take() {
        float weight = Math.max(shape, 1e-6f);
        int pixel = level(shape) << 24 | level(height) << 16 | level(wetness / weight) << 8 | level(detail / weight);
        shape = 0;
        height = 0;
        detail = 0;
        wetness = 0;
        return pixel;
    }

    private static int level(float value) {
        return (int) (255 * clamp(value) + 0.5f);
    }
}

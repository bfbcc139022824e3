package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.ImageTexture;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * What a set of {@link Quads} shows, which decides the feature that draws it: a {@link Sprite}, a {@code Distortion}, or a
 * kind of your own that your feature draws with a {@link QuadDrawing}. A style is immutable.
 */
public interface QuadStyle {
    /** The image that the quads show cells of, or null. */
    @Nullable
    Atlas atlas();

    /** What the texture makes of the atlas's pixels. */
    ImageTexture.Content content();

    /** Writes the numbers that its shader gets as {@code quadParameters}, and returns {@code dest}. */
    Vector4f parameters(Vector4f dest);

    /** Whether the picture depends on the order in which its quads are drawn. */
    boolean needsSorting();
}

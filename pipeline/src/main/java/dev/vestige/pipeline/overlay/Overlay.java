package dev.vestige.pipeline.overlay;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.text.Font;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn over all the views of a frame, in pixels from the top left, after tone mapping. What is added shows in the
 * next frame drawn, later things over earlier ones, and is then forgotten, along with the clips and the filter.
 *
 * <p>It is plain data that knows no device, for one thread at a time. Each method returns the overlay, and allocates
 * nothing in a steady frame. One that is given a number that is not finite, or a negative size, throws
 * {@link IllegalArgumentException} and changes nothing.
 */
public interface Overlay {
    /**
     * The size of a vertex for {@link #triangles}: x, y, u and v as floats in the buffer's byte order, then a byte each of
     * sRGB red, green and blue and of straight alpha. That is Dear ImGui's layout.
     */
    int VERTEX_BYTES = 20;

    /** Fills a rectangle. */
    Overlay rectangle(float x, float y, float width, float height, Color color);

    /** Draws the border of a rectangle, inside its edges. */
    Overlay border(float x, float y, float width, float height, float thickness, Color color);

    /** Shows an image of sRGB colour at its own size. It may be a view's {@linkplain Image#renderTarget target}. */
    default Overlay image(Image image, float x, float y) {
        return image(image, x, y, image.width(), image.height());
    }

    /** Stretches an image over a rectangle. */
    default Overlay image(Image image, float x, float y, float width, float height) {
        return image(image, x, y, width, height, 0, 0, 1, 1, Color.WHITE);
    }

    /**
     * Stretches a part of an image over a rectangle, multiplied by a colour. The part runs from (u0, v0) to (u1, v1), where
     * (0, 0) is the image's top left corner and (1, 1) its bottom right.
     */
    Overlay image(
            Image image,
            float x,
            float y,
            float width,
            float height,
            float u0,
            float v0,
            float u1,
            float v1,
            Color tint);

    /** Writes text in the built-in font, at 16 pixels. */
    Overlay text(CharSequence text, float x, float y, Color color);

    /** Writes text with its top left corner at the nearest whole pixel. The characters are read at once. */
    Overlay text(Font font, CharSequence text, float x, float y, Color color);

    /**
     * Copies triangles of either winding, leaving the buffers' positions alone.
     *
     * @param vertices from its position to its limit, vertices of {@link #VERTEX_BYTES}; only the run in use is copied
     * @param indices from its position to its limit, three unsigned indices for each triangle
     * @param image what the vertices' colours multiply, or null for white
     * @throws IllegalArgumentException if the indices do not come in threes, or one names no vertex
     */
    Overlay triangles(ByteBuffer vertices, ShortBuffer indices, @Nullable Image image);

    /** Copies triangles with 32-bit indices, as {@link #triangles(ByteBuffer, ShortBuffer, Image)} does. */
    Overlay triangles(ByteBuffer vertices, IntBuffer indices, @Nullable Image image);

    /**
     * Runs a caller's own commands at this place in the order, with the current clip as their scissor. Their shaders call
     * {@code writePicture} with linear colour and straight alpha.
     *
     * <p>Keep the drawing from frame to frame: it is prepared when first seen, and again when the frame's passes change.
     * That happens inside the pass, so it can make pipelines, but uploads belong before the frame.
     */
    Overlay draw(Drawing drawing);

    /** Limits what follows to a rectangle, within any earlier clip, until {@link #popClip}. It may reach off the frame. */
    Overlay pushClip(int x, int y, int width, int height);

    /**
     * Ends the latest clip.
     *
     * @throws IllegalStateException if there is none
     */
    Overlay popClip();

    /** Sets how the images that follow are scaled: {@code LINEAR}, with mipmaps, until {@code NEAREST} is asked for. */
    Overlay setFilter(Sampling.Filter filter);

    /** Forgets all that was added, as drawing the frame does. */
    Overlay clear();
}

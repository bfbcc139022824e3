package dev.vestige.window;

import dev.vestige.rhi.resource.Texture;

/** Draws the frames of a {@link PixelStream} or a {@link RenderPanel}. It is made, called and closed on the device's thread. */
public interface Painter extends AutoCloseable {
    /**
     * Records a frame, as {@code Renderer.render} does.
     *
     * @param target an {@code RGBA8_SRGB} attachment of the size that is wanted, to be filled with straight alpha
     * @param seconds the time since the frame before: 0 for the first, and never more than a quarter of a second
     */
    void paint(Texture target, double seconds);

    /** Releases what it made on the device. */
    @Override
    void close();
}

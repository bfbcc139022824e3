package dev.vestige.rhi.surface;

import dev.vestige.rhi.resource.Texture;

/** The window that a device was opened on. */
public interface Surface {
    /** Whether presenting waits for the display. */
    enum Pacing {
        /** It waits for the next refresh. The default. */
        VSYNC,
        /** It does not wait, where the platform allows that. */
        IMMEDIATE
    }

    /** Pixels across the window now, which on a HiDPI display is more than its size in points. May be 0. */
    int width();

    /** Pixels down the window now. May be 0. */
    int height();

    /** Sets how later frames are paced. */
    void setPacing(Pacing pacing);

    /**
     * Submits the recorded commands, then shows a flat, single-sample {@code RGBA8} or {@code RGBA8_SRGB} attachment,
     * stretched to the window. Its bytes reach the display unchanged, so they should be sRGB-encoded. While the window has
     * no area, this only submits.
     */
    void present(Texture picture);
}

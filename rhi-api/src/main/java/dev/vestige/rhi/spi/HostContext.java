package dev.vestige.rhi.spi;

import dev.vestige.rhi.surface.GlContext;

/** A context that belongs to a host program, which keeps it current, swaps it and destroys it. A device only takes turns in it. */
public interface HostContext extends GlContext {
    /** A device's side of taking turns. */
    interface Guest {
        /** Keeps the host's state, and sets what the device needs. */
        void begin();

        /** Puts the host's state back. */
        void end();

        /** Pixels across the host's viewport at the last {@link #begin}. */
        int width();

        /** Pixels down the host's viewport at the last {@link #begin}. */
        int height();
    }

    /** Called once, by the device that opens in this context. */
    void admit(Guest guest);
}

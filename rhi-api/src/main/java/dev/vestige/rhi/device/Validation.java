package dev.vestige.rhi.device;

/** How closely a device checks its caller. */
public enum Validation {
    /** Checks at creation, and those that prevent a native crash. The default. */
    ESSENTIAL,
    /**
     * Every rule, with discarded attachments filled with garbage. Vulkan's layers with their synchronisation checks, or GL's
     * debug output, run too; an error from them is thrown by the next submit, wait, present or close.
     */
    FULL,
    /** {@link #FULL}, on a device whose limits are all lowered to their floors. */
    PORTABLE
}

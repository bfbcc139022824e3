package dev.vestige.rhi.device;

/** What validation checks. */
public enum Rule {
    /** Vulkan's layers or GL's debug output reported an error. This one is thrown after the call that caused it. */
    DRIVER_MESSAGE
}

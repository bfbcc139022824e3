package dev.vestige.rhi.vk.internal.driver;

/** The faults of drivers that this backend works around. No other code asks which driver it has. */
public enum Quirk {
    /** Mesa 22's lavapipe resolves into level 0 and layer 0 of an image, whichever the view names. */
    RESOLVES_ONLY_INTO_THE_FIRST_LAYER,

    /**
     * SwiftShader compiles a shader for the formats of its input attachments, and through a pipeline cache reuses that code for
     * other formats.
     */
    CACHE_IGNORES_INPUT_FORMATS;

    private static final int MESA_SOFTWARE_VENDOR = 0x10005;
    private static final int SWIFTSHADER_VENDOR = 0x1AE0;

    public boolean afflicts(Adapter adapter) {
        return switch (this) {
            case RESOLVES_ONLY_INTO_THE_FIRST_LAYER -> adapter.properties().vendorID() == MESA_SOFTWARE_VENDOR;
            case CACHE_IGNORES_INPUT_FORMATS -> adapter.properties().vendorID() == SWIFTSHADER_VENDOR;
        };
    }
}

package dev.vestige.rhi.vk.internal.driver;

/** The faults of drivers that this backend works around. No other code asks which driver it has. */
public enum Quirk {
    /** Mesa 22's lavapipe resolves into level 0 and layer 0 of an image, whichever the view names. */
    RESOLVES_ONLY_INTO_THE_FIRST_LAYER;

    private static final int MESA_SOFTWARE_VENDOR = 0x10005;

    public boolean afflicts(Adapter adapter) {
        return switch (this) {
            case RESOLVES_ONLY_INTO_THE_FIRST_LAYER -> adapter.properties().vendorID() == MESA_SOFTWARE_VENDOR;
        };
    }
}

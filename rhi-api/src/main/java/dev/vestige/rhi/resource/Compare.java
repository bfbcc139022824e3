package dev.vestige.rhi.resource;

/** A test of a new value against a stored one: {@link #LESS} passes when the new value is the smaller. */
public enum Compare {
    /** Never passes. */
    NEVER,
    /** The new value is smaller. */
    LESS,
    /** The values are equal. */
    EQUAL,
    /** The new value is not greater. */
    LESS_OR_EQUAL,
    /** The new value is greater. */
    GREATER,
    /** The values differ. */
    NOT_EQUAL,
    /** The new value is not smaller. */
    GREATER_OR_EQUAL,
    /** Always passes. */
    ALWAYS
}

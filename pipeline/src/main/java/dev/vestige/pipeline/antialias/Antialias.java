package dev.vestige.pipeline.antialias;

/** How edges are smoothed, as a component of a scene or a view. A scene that has none uses {@link #DEFAULT}. */
public enum Antialias {
    /** Not at all. */
    OFF,
    /** By a filter in the last pass, which finds stair steps in the finished scene. It needs no memory. */
    FILTER,
    /**
     * By four samples in each pixel of opaque geometry, which also keeps thin things whole. The filter takes its place at
     * low quality, and where the device cannot multisample scene colour.
     */
    MULTISAMPLE;

    /** The filter. */
    public static final Antialias DEFAULT = FILTER;
}

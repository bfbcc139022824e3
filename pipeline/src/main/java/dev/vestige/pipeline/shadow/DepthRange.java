package dev.vestige.pipeline.shadow;

/** The stretch along the light that all of a view's cascades store depths in. It changes seldom, since that spoils them all. */
final class DepthRange {
    /** The longest, in widths of the finest map. Beyond it, a depth could no longer tell texels apart on every backend. */
    private static final double MOST_WIDTHS = 4096;

    double end;
    double length;

    /** Holds the cascades as they have just been fitted, and reaches back past the casters nearest the sun. */
    void fit(CascadeMap[] maps, Box scene, SunSpace sun) {
        double finest = Double.POSITIVE_INFINITY;
        double widest = 0;
        double start = Double.POSITIVE_INFINITY;
        end = Double.NEGATIVE_INFINITY;
        for (CascadeMap map : maps) {
            Cascade cascade = map.cascade;
            finest = Math.min(finest, cascade.width());
            widest = Math.max(widest, Math.max(cascade.width(), cascade.size.z));
            start = Math.min(start, cascade.end.z - cascade.size.z);
            end = Math.max(end, cascade.end.z);
        }
        double step = Splits.powerOfTwo(widest);
        end = Math.ceil(end / step) * step;
        double toCasters = scene.isEmpty() ? 0 : end - scene.least(sun.axis(SunSpace.Z));
        double needed = Math.max(end - start, Math.min(toCasters, MOST_WIDTHS * finest));
        // The step more is for features' own draws, which have no bounds.
        length = Splits.powerOfTwo(Math.max(needed + step, 4 * step));
    }
}

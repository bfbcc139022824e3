package dev.vestige.pipeline.shadow;

import org.joml.Matrix4f;
import org.joml.Vector3dc;
import org.joml.Vector4f;

/** Tells {@code sun-shadow.glsl} where a view's cascades lie. Offsets are from the eye, so that floats suffice. */
final class CascadeParameters {
    /** For each width of filter, the most bias that {@link Cascade#BORDER} has room for. */
    private static final float[] MOST_BIAS = {4, 3, 2.2f};

    /** A blend of 0 is given as this, which keeps a quotient finite. */
    private static final float LEAST_BLEND = 1e-7f;

    private final SunShadows effect;
    private final ShadowPreset preset;
    private final CascadeMap[] maps;
    private final Splits splits;
    private final SunSpace sun;
    private final Matrix4f matrix = new Matrix4f();
    private final Vector4f column = new Vector4f();

    CascadeParameters(SunShadows effect, ShadowPreset preset, CascadeMap[] maps, Splits splits, SunSpace sun) {
        this.effect = effect;
        this.preset = preset;
        this.maps = maps;
        this.splits = splits;
        this.sun = sun;
    }

    void store(Shadows settings, Sight sight) {
        Vector3dc forward = sight.forward;
        effect.forward.set((float) forward.x(), (float) forward.y(), (float) forward.z(), (float) -splits.start(0));
        effect.ends.set(end(0), end(1), end(2), end(3));
        Vector3dc across = sun.axis(SunSpace.X);
        effect.across.set(
                (float) across.x(), (float) across.y(), (float) across.z(), Math.max(settings.blend(), LEAST_BLEND));
        int taps = preset.taps(settings);
        Cascade any = maps[0].cascade;
        effect.depth.set(
                (float) ((any.end.z - sun.of(SunSpace.Z, sight.eye)) / any.size.z),
                (float) (1 / any.size.z),
                (float) taps,
                Math.min(settings.bias(), MOST_BIAS[taps - 1]));
        for (int i = 0; i < maps.length; i++) {
            Cascade cascade = maps[i].cascade;
            double x = cascade.across(sun.of(SunSpace.X, sight.eye));
            double y = cascade.down(sun.of(SunSpace.Y, sight.eye));
            matrix.setColumn(i, column.set(x, y, 1 / cascade.size.x, 1 / cascade.size.y));
        }
        effect.maps.set(matrix);
    }

    /** Where a cascade ends, from the start of the first. Those that the view lacks go on doubling. */
    private float end(int cascade) {
        return cascade < maps.length ? (float) (splits.ends[cascade] - splits.start(0)) : 2 * end(cascade - 1);
    }
}

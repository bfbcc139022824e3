package dev.vestige.pipeline.shadow;

import org.joml.Matrix4f;
import org.joml.Vector4f;

/** Tells {@code sun-shadow.glsl} where a view's cascades lie. Offsets are from the eye, so that floats suffice. */
final class CascadeParameters {
    /** How far every surface is lifted along its normal, in texels: levels of detail stray by about that. */
    private static final float FLAT_LIFT = 0.7f;

    /** How much more for each comparison across the filter, on a surface that the light grazes. */
    private static final float GRAZING_LIFT = 0.6f;

    /** The most, which {@link Cascade#BORDER} has room for beside the filter. */
    private static final float MOST_LIFT = 5.5f;

    private static final double STEEPEST_FADE = 1e30;

    private final SunShadows effect;
    private final ShadowPreset preset;
    private final CascadeMap[] maps;
    private final Splits splits;
    private final SunSpace sun;
    private final Matrix4f matrix = new Matrix4f();
    private final Matrix4f scales = new Matrix4f();
    private final Vector4f column = new Vector4f();
    private final Vector4f fadeStarts = new Vector4f(0);
    private final Vector4f fadeRates = new Vector4f(0);

    CascadeParameters(SunShadows effect, ShadowPreset preset, CascadeMap[] maps, Splits splits, SunSpace sun) {
        this.effect = effect;
        this.preset = preset;
        this.maps = maps;
        this.splits = splits;
        this.sun = sun;
    }

    void store(Shadows settings, Sight sight) {
        effect.axes.set(sun.rotation(matrix));
        for (int i = 0; i < maps.length; i++) {
            Cascade cascade = maps[i].cascade;
            double across = cascade.across(sun.of(SunSpace.X, sight.eye));
            double down = cascade.down(sun.of(SunSpace.Y, sight.eye));
            double depth = (cascade.end.z - sun.of(SunSpace.Z, sight.eye)) / cascade.size.z;
            matrix.setColumn(i, column.set(across, down, depth, 0));
            scales.setColumn(i, column.set(1 / cascade.size.x, 1 / cascade.size.y, -1 / cascade.size.z, cascade.texel()));
            fadeStarts.setComponent(i, (float) splits.fades[i]);
            fadeRates.setComponent(i, (float) Math.min(1 / (splits.ends[i] - splits.fades[i]), STEEPEST_FADE));
        }
        effect.eyes.set(matrix);
        effect.scales.set(scales);
        effect.fadeStarts.set(fadeStarts.x, fadeStarts.y, fadeStarts.z, fadeStarts.w);
        effect.fadeRates.set(fadeRates.x, fadeRates.y, fadeRates.z, fadeRates.w);
        float texel = 1f / maps[0].cascade.resolution;
        float taps = (float) preset.taps(settings);
        float lift = Math.min(settings.bias(), MOST_LIFT / (FLAT_LIFT + GRAZING_LIFT * taps));
        effect.layout.set((float) maps.length, 1f / maps.length, texel, taps);
        effect.lift.set(lift * FLAT_LIFT, lift * GRAZING_LIFT * taps, 1 / (taps * taps), 0);
    }
}

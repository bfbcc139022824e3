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
    private final Vector4f depthScales = new Vector4f(0);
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
        effect.axes.set(sun.rotation(matrix).scaleLocal(1, -1, -1));
        for (int i = 0; i < maps.length; i++) {
            Cascade cascade = maps[i].cascade;
            matrix.set(i, 0, (float) (0.5 + (sun.of(SunSpace.X, sight.eye) - cascade.x) / cascade.side));
            matrix.set(i, 1, (float) (0.5 - (sun.of(SunSpace.Y, sight.eye) - cascade.y) / cascade.side));
            matrix.set(i, 2, (float) ((cascade.end - sun.of(SunSpace.Z, sight.eye)) / cascade.side));
            matrix.set(i, 3, (float) (1 / cascade.side));
            depthScales.setComponent(i, (float) (1 / cascade.sidesDeep));
            fadeStarts.setComponent(i, (float) splits.fades[i]);
            fadeRates.setComponent(i, (float) Math.min(1 / (splits.ends[i] - splits.fades[i]), STEEPEST_FADE));
        }
        effect.squares.set(matrix);
        effect.depthScales.set(depthScales.x, depthScales.y, depthScales.z, depthScales.w);
        effect.fadeStarts.set(fadeStarts.x, fadeStarts.y, fadeStarts.z, fadeStarts.w);
        effect.fadeRates.set(fadeRates.x, fadeRates.y, fadeRates.z, fadeRates.w);
        float texel = 1f / maps[0].cascade.resolution;
        float taps = (float) preset.taps(settings);
        float lift = texel * Math.min(settings.bias(), MOST_LIFT / (FLAT_LIFT + GRAZING_LIFT * taps));
        effect.layout.set((float) maps.length, 1f / maps.length, texel, taps);
        effect.lift.set(lift * FLAT_LIFT, lift * GRAZING_LIFT * taps, 1 / (taps * taps), 0);
    }
}

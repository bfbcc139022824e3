package dev.vestige.pipeline.distortion;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.graph.Drawing;
import java.util.ArrayList;
import java.util.List;

/** For features: adds draws of their own, such as water, to the offsets by which a view's picture is distorted. */
public final class Offsets {
    /** The farthest that one draw moves the picture along an axis, as a share of the picture's height. */
    public static final float REACH = 1f / 16;

    private final List<Drawing> drawings = new ArrayList<>();
    private boolean taken;

    private Offsets() {}

    /**
     * Adds draws to the view that is being declared. They are left out where {@code distortion} is off or has declined.
     *
     * <p>Their fragment shaders include {@code vestige/offsets.glsl}, and call {@code writeOffset(vec2 offset, float
     * viewDepth)} once. The pixel then shows what lies that offset away, in texture coordinates, unless a solid surface is
     * nearer than {@code viewDepth} metres at either place. Offsets that overlap add up.
     * {@code offsetsSolidDepth(offsetsUv())} is the view depth of the solid surface at the pixel.
     *
     * @throws IllegalStateException unless the caller's feature has an order below {@link DistortionFeature#ORDER}
     */
    public static void draw(FrameBuilder frame, Drawing drawing) {
        Offsets offsets = of(frame);
        if (offsets.taken) {
            throw new IllegalStateException("the view's offsets are declared already; a feature that adds to them needs"
                    + " an order() below " + DistortionFeature.ORDER);
        }
        offsets.drawings.add(drawing);
    }

    static List<Drawing> take(FrameBuilder frame) {
        Offsets offsets = of(frame);
        offsets.taken = true;
        return offsets.drawings;
    }

    private static Offsets of(FrameBuilder frame) {
        return frame.shared(Offsets.class, Offsets::new);
    }
}

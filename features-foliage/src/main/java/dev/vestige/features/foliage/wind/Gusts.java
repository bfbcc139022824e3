package dev.vestige.features.foliage.wind;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.glsl.Glsl;

/** For features that come after {@code wind}: what one view's shaders can have of it. */
public final class Gusts {
    boolean blowing;

    private Gusts() {}

    /** Those of the view that is being declared. */
    public static Gusts of(FrameBuilder frame) {
        return frame.shared(Gusts.class, Gusts::new);
    }

    /** Whether the scene has a wind, and the view has not turned it off. The view is declared anew when that changes. */
    public boolean areBlowing() {
        return blowing;
    }

    /**
     * A file for shaders, while they are blowing. Its {@code vec2 windLean(vec3 root, vec2 phases)} gives the way that a plant
     * leans, along X and Z, times the angle. Give each plant two phases of its own, in radians.
     */
    public static Glsl glsl() {
        return Glsl.read("vestige/wind.glsl", Gusts.class.getResourceAsStream("wind.glsl"));
    }
}

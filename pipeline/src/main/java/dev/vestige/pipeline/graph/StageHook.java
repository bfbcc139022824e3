package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;
import java.util.List;

/**
 * A GLSL function for every stage that {@linkplain Stage#calls calls} hooks of its kind. It has the hook's name, and its
 * file has no {@code #version}.
 *
 * @param name its name; {@code ground-mist} is {@code groundMist} in GLSL
 * @param kind what it does
 * @param source the file with the function
 * @param reads the targets that it samples
 */
public record StageHook(String name, Kind kind, Glsl source, List<Target> reads) {
    /**
     * What a hook does. A stage's shaders include the kind's file for a function that runs all the hooks in order, and
     * have a macro such as {@code LIGHT_HOOKS} if there are any.
     */
    public enum Kind {
        /**
         * {@code void name(inout Surface surface)} changes every solid, lit surface just before it is lit, those that features
         * draw included, for {@code coatSurface(surface)} in {@code vestige/coat-hooks.glsl}. It may run in a vertex shader,
         * which has the macro {@code VERTEX}, and has no {@code uv} or {@code bindPosition}.
         */
        COAT,
        /**
         * {@code void name(inout Surface surface)} works out the light that arrives, for {@code gatherLight(surface)} in
         * {@code vestige/light-hooks.glsl}.
         */
        LIGHT,

        /**
         * {@code vec4 name(vec3 fromEye)} gives the light that the air adds on the way from a point, before exposure, and
         * in alpha the share that it lets through, for {@code fogAlong(fromEye)} in {@code vestige/fog-hooks.glsl}.
         */
        FOG,

        /**
         * {@code vec4 name(vec4 color)} is a filter of scene colour that runs after fog and before translucency. In the
         * blended stages {@code fogAlong} applies it to the air's light, so that their fog matches the solid surfaces'.
         */
        GRADE,

        /**
         * {@code vec2 name(vec2 uv)} moves the place where scene colour is read for a place in the picture, for {@code
         * warp(uv)} in {@code vestige/warp-hooks.glsl}.
         */
        WARP
    }

    /** Checks the name. */
    public StageHook {
        Glsl.identifier(name);
        reads = List.copyOf(reads);
    }

    /** A hook that samples these targets. */
    public static StageHook of(String name, Kind kind, Glsl source, Target... reads) {
        return new StageHook(name, kind, source, List.of(reads));
    }
}

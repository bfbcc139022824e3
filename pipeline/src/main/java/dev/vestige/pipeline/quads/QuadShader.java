package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.glsl.Glsl;
import java.util.Map;

/**
 * The shaders of a {@link QuadDrawing}. Both include {@code vestige/quad.glsl}: the vertex shader calls its
 * {@code placeQuad}, and the fragment shader gets {@code quadPoint}, {@code quadTexel} and {@code quadRoundness}.
 *
 * @param vertex a whole vertex shader
 * @param fragment a whole fragment shader
 * @param macros what both have defined
 */
public record QuadShader(Glsl vertex, Glsl fragment, Map<String, String> macros) {
    /** Copies the macros. */
    public QuadShader {
        macros = Map.copyOf(macros);
    }
}

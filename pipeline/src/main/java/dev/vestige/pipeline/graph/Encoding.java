package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;

/**
 * How a target's values become texels, for a format that cannot hold them as they are. Stages read and write the values.
 *
 * @param name the start of its functions' names
 * @param source a file that defines {@code vec4 nameEncode(vec4 value)}, {@code vec4 nameDecode(vec4 texel)}, and {@code
 *     vec4 nameLimit(vec4 value)}, which gives what the two would leave of a value, for fused stages to hand on
 */
public record Encoding(String name, Glsl source) {
    /** Checks the name. */
    public Encoding {
        Glsl.identifier(name);
    }
}

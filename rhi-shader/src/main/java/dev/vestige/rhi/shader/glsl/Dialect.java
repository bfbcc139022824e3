package dev.vestige.rhi.shader.glsl;

/**
 * The language that a driver takes.
 *
 * @param version the number after {@code #version}
 * @param es whether it is ESSL
 * @param clipsDepthFromZero whether the driver clips depth from 0 to 1; if not, vertex shaders stretch it from -1
 * @param pushBlock whether push constants come from a uniform block, rather than from a plain uniform
 */
public record Dialect(int version, boolean es, boolean clipsDepthFromZero, boolean pushBlock) {}

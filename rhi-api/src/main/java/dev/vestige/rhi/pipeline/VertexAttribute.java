package dev.vestige.rhi.pipeline;

/**
 * One input of a vertex shader.
 *
 * @param location its {@code location} in GLSL
 * @param format how the buffer stores it
 * @param offset bytes from the start of the vertex, a multiple of 4
 */
public record VertexAttribute(int location, VertexFormat format, int offset) {}

package dev.vestige.rhi.pipeline;

/** What a draw makes of its vertices. */
public enum Primitive {
    /** A point from each; the vertex shader writes {@code gl_PointSize}. */
    POINTS,
    /** A line, one pixel wide, from each two. */
    LINES,
    /** A triangle from each three. */
    TRIANGLES,
    /** A triangle from each vertex and the two before it. */
    TRIANGLE_STRIP
}

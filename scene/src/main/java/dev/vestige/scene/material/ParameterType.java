package dev.vestige.scene.material;

/** What a {@link Parameter} holds. */
public enum ParameterType {
    /** A {@code float}. An {@code int} is accepted for it. */
    FLOAT(1),
    /** An {@code int}. */
    INT(1),
    /** A {@code bool}. */
    BOOL(1),
    /** A {@code vec2}. */
    VEC2(2),
    /** A {@code vec3}. */
    VEC3(3),
    /** A {@code vec4}. */
    VEC4(4),
    /** A {@code vec4} in the range of a {@link Color}. A vector of four numbers is accepted for it, or three with alpha 1. */
    COLOR(4),
    /** A {@code mat4}, column by column. */
    MAT4(16);

    private final int components;

    ParameterType(int components) {
        this.components = components;
    }

    /** Returns how many numbers make a value. */
    public int components() {
        return components;
    }

    boolean accepts(ParameterType given) {
        return given == this || (this == FLOAT && given == INT) || (this == COLOR && (given == VEC3 || given == VEC4));
    }
}

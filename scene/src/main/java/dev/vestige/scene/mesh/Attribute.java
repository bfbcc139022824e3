package dev.vestige.scene.mesh;

/** A value that each vertex may have. */
public enum Attribute {
    /** x, y and z in metres. */
    POSITION(3),
    /** A unit vector. A mesh with none is shaded flat. */
    NORMAL(3),
    /** A unit vector along +u, then 1 or -1: the factor on cross(normal, tangent) that gives the bitangent. */
    TANGENT(4),
    /** The first texture coordinates, with (0, 0) at the image's top left. */
    UV0(2),
    /** The second texture coordinates. */
    UV1(2),
    /** Linear red, green, blue and alpha, which multiply the base colour. */
    COLOR(4);

    private final int components;

    Attribute(int components) {
        this.components = components;
    }

    /** Returns the number of floats for each vertex of a mesh. */
    public int components() {
        return components;
    }

    /** Returns the number of floats for each vertex of a morph target: the same, but a tangent has three. */
    public int deltaComponents() {
        return this == TANGENT ? 3 : components;
    }
}

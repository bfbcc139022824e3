package dev.vestige.scene.mesh;

/** What a mesh's indices describe. */
public enum Topology {
    /** Separate triangles, counter-clockwise from the front. */
    TRIANGLES(3),
    /** Separate line segments. */
    LINES(2),
    /** Points. */
    POINTS(1);

    private final int vertices;

    Topology(int vertices) {
        this.vertices = vertices;
    }

    /** Returns how many indices make one primitive. */
    public int vertices() {
        return vertices;
    }
}

package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.mesh.Topology;
import java.util.Arrays;

/** A primitive's {@code mode}, in the order of its numbers. Strips, loops and fans become plain lists. */
enum Mode {
    POINTS(Topology.POINTS),
    LINES(Topology.LINES),
    LINE_LOOP(Topology.LINES),
    LINE_STRIP(Topology.LINES),
    TRIANGLES(Topology.TRIANGLES),
    TRIANGLE_STRIP(Topology.TRIANGLES),
    TRIANGLE_FAN(Topology.TRIANGLES);

    final Topology topology;

    Mode(Topology topology) {
        this.topology = topology;
    }

    static Mode of(Json code) {
        int number = code.integer(TRIANGLES.ordinal());
        if (number > TRIANGLE_FAN.ordinal()) throw code.expected("from 0 to 6");
        return values()[number];
    }

    /** The vertices of each whole point, line or triangle. What is left over is dropped, as a GPU would drop it. */
    int[] list(int[] vertices) {
        int corners = topology.vertices();
        if (vertices.length < corners) return new int[0];
        if (this == POINTS || this == LINES || this == TRIANGLES) {
            int spare = vertices.length % corners;
            return spare == 0 ? vertices : Arrays.copyOf(vertices, vertices.length - spare);
        }
        int count = this == LINE_LOOP ? vertices.length : vertices.length - corners + 1;
        int[] list = new int[count * corners];
        for (int i = 0; i < list.length; i++) list[i] = vertices[position(i / corners, i % corners) % vertices.length];
        return list;
    }

    private int position(int primitive, int corner) {
        if (this == TRIANGLE_FAN) return corner == 2 ? 0 : primitive + corner + 1;
        // Every second triangle of a strip swaps its last two corners, to face the same way.
        boolean swapped = this == TRIANGLE_STRIP && primitive % 2 == 1 && corner > 0;
        return primitive + (swapped ? 3 - corner : corner);
    }
}

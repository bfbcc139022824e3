package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The triangles of a traversal as they are joined, kept only to count vertices. Triangle t has the corners 3t to 3t + 2, and
 * an edge is named by the corner that faces it.
 */
final class Corners {
    private static final int NONE = -1;

    private final int[] vertexAt;
    private final int[] across;

    /** For each vertex, the corner at the left end of its fan. */
    private int[] leftmost = new int[16];

    /** For each vertex, the edges that meet there so far. */
    private int[] valences = new int[16];

    /** The edges at which triangles will be added; the last is next. */
    private int[] gates = new int[16];

    private final Map<Integer, Integer> gatesOfSplits = new HashMap<>();
    private int openGates;
    private int madeVertices;
    private int mergedVertices;

    /** The first corner of the next triangle. */
    private int size;

    Corners(int triangles) {
        vertexAt = new int[3 * triangles];
        across = new int[3 * triangles];
        Arrays.fill(across, NONE);
    }

    /** Adds a triangle on its own. */
    void start() {
        add(newVertex(size), newVertex(size + 1), newVertex(size + 2));
        open(2, 2, 2);
    }

    /** Adds a triangle with one new vertex at the gate. */
    void extend(boolean right) {
        int gate = pop();
        int tip = size + (right ? 2 : 1);
        int fresh = newVertex(tip);
        int before = vertexAt[previous(gate)];
        int after = vertexAt[next(gate)];
        glue(gate, tip);
        leftmost[before] = next(tip);
        if (right) {
            add(before, after, fresh);
            open(1, 1, 2);
        } else {
            add(after, fresh, before);
            open(1, 2, 1);
        }
    }

    /** Adds the triangle that closes the fan beside the gate. */
    void close() {
        int gate = pop();
        int other = edgeAfter(gate);
        bridge(gate, size + 1, other, size + 2);
        leftmost[vertexAt[previous(gate)]] = size + 2;
        add(vertexAt[next(gate)], vertexAt[next(other)], vertexAt[previous(gate)]);
        open(0, 1, 1);
    }

    /** Adds a triangle between two gates, two of whose vertices become one. */
    void merge() {
        int right = pop();
        Integer kept = gatesOfSplits.get(size / 3);
        int left = kept == null ? pop() : kept;
        int stays = vertexAt[previous(left)];
        int goes = vertexAt[next(right)];
        require(stays != goes);
        bridge(left, size + 2, right, size + 1);
        leftmost[vertexAt[previous(right)]] = size + 2;
        add(stays, vertexAt[next(left)], vertexAt[previous(right)]);
        valences[stays] += valences[goes];
        leftmost[stays] = leftmost[goes];
        leftmost[goes] = NONE;
        mergedVertices++;
        for (int corner = next(right); corner != NONE; ) {
            vertexAt[corner] = stays;
            corner = across[next(corner)] == NONE ? NONE : next(across[next(corner)]);
            require(corner != next(right));
        }
        open(0, 1, 1);
    }

    /** Keeps an edge of the last triangle as a gate for a later one. */
    void keep(int triangle, boolean onRight) {
        gatesOfSplits.put(triangle, size - (onRight ? 2 : 1));
    }

    /** Adds the last triangle of each part that is closed. */
    void finish(Rans closed) {
        while (openGates > 0) {
            int gate = pop();
            if (!closed.nextFlag()) continue;
            require(size < vertexAt.length);
            int second = edgeAfter(gate);
            int third = edgeAfter(second);
            require(edgeAfter(third) == gate);
            bridge(gate, size, second, size + 1);
            glue(third, size + 2);
            add(vertexAt[next(second)], vertexAt[next(third)], vertexAt[next(gate)]);
        }
        require(size == vertexAt.length);
    }

    /** The valence that tells which symbols are likely next. */
    int valence() {
        return valences[vertexAt[size - 2]];
    }

    int vertices() {
        return madeVertices - mergedVertices;
    }

    /** For each set of seams, how many values an attribute has: one for each piece into which they cut a vertex's fan. */
    int[] valuesAlong(List<Rans> seams) {
        return seams.stream().mapToInt(this::valuesAlong).toArray();
    }

    private int valuesAlong(Rans seams) {
        BitSet cut = new BitSet(madeVertices);
        int pieces = 0;
        for (int edge = 0; edge < size; edge++) {
            boolean border = across[edge] == NONE;
            if (border || (across[edge] > edge && seams.nextFlag())) {
                pieces += border ? 1 : 2;
                cut.set(vertexAt[previous(edge)]);
                cut.set(vertexAt[next(edge)]);
            }
        }
        return pieces + vertices() - cut.cardinality();
    }

    private int edgeAfter(int edge) {
        int corner = leftmost[vertexAt[next(edge)]];
        require(corner != NONE);
        return next(corner);
    }

    private void bridge(int edge, int to, int otherEdge, int otherTo) {
        glue(edge, to);
        glue(otherEdge, otherTo);
    }

    private void glue(int edge, int to) {
        require(across[edge] == NONE);
        across[edge] = to;
        across[to] = edge;
    }

    private void add(int a, int b, int c) {
        require(a != b && b != c && c != a);
        vertexAt[size++] = a;
        vertexAt[size++] = b;
        vertexAt[size++] = c;
    }

    /** Makes the last triangle's first edge the gate, and counts the new edges at each of its corners. */
    private void open(int atFirst, int atSecond, int atThird) {
        valences[vertexAt[size - 3]] += atFirst;
        valences[vertexAt[size - 2]] += atSecond;
        valences[vertexAt[size - 1]] += atThird;
        gates = withRoom(gates, openGates);
        gates[openGates++] = size - 3;
    }

    private int pop() {
        require(openGates > 0);
        return gates[--openGates];
    }

    private int newVertex(int corner) {
        leftmost = withRoom(leftmost, madeVertices);
        valences = withRoom(valences, madeVertices);
        leftmost[madeVertices] = corner;
        return madeVertices++;
    }

    private static int[] withRoom(int[] array, int index) {
        return index < array.length ? array : Arrays.copyOf(array, 2 * index);
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private static int previous(int corner) {
        return corner % 3 == 0 ? corner + 2 : corner - 1;
    }

    private void require(boolean fits) {
        if (!fits) {
            throw new Fault("the Draco data is damaged: triangle " + size / 3 + " does not join those before it");
        }
    }
}

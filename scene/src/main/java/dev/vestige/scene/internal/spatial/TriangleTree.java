package dev.vestige.scene.internal.spatial;

import dev.vestige.scene.internal.Boxes;
import java.util.Arrays;

/**
 * A bounding volume hierarchy over triangles, split along a Morton curve. It holds only the tree's shape: {@link #fit}
 * gives it boxes for any pose of the same triangles, in linear time.
 */
public final class TriangleTree {
    private static final int LEAF_TRIANGLES = 4;

    /** Each node is its first triangle, the one after its last, and its second child (0 in a leaf). The first follows it. */
    private static final int NODE = 3;

    private final int[] indices;
    private final int[] order;
    private int[] nodes = new int[NODE];
    private int nodeCount;

    /** Takes the triangles that a ray comes near. */
    public interface Visitor {
        /** Tests a triangle. */
        void visit(int triangle);

        /** Returns the distance beyond which triangles no longer matter. */
        double reach();
    }

    public TriangleTree(int[] indices, float[] positions) {
        this.indices = indices;
        this.order = new int[indices.length / 3];
        int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(order.length);
        long[] keys = mortonKeys(positions, indexBits);
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) order[i] = (int) (keys[i] & ((1L << indexBits) - 1));
        build(keys, 0, keys.length);
        nodes = Arrays.copyOf(nodes, NODE * nodeCount);
    }

    /** Returns, for each triangle, the interleaved bits of its centre above those of its index. */
    private long[] mortonKeys(float[] positions, int indexBits) {
        float[] box = new float[Boxes.SIZE];
        Boxes.clear(box, 0);
        for (int index : indices) Boxes.addPoint(box, 0, positions, 3 * index);
        int bits = (Long.SIZE - 1 - indexBits) / 3;
        double scale =
                ((1 << bits) - 1) / (double) Math.max(box[3] - box[0], Math.max(box[4] - box[1], box[5] - box[2]));
        long[] keys = new long[order.length];
        for (int triangle = 0; triangle < keys.length; triangle++) {
            long code = 0;
            for (int axis = 0; axis < 3; axis++) {
                double sum = 0;
                for (int corner = 0; corner < 3; corner++) sum += positions[3 * vertex(triangle, corner) + axis];
                long cell = (long) ((sum / 3 - box[axis]) * scale);
                for (int bit = 0; bit < bits; bit++) code |= ((cell >> bit) & 1) << (3 * bit + axis);
            }
            keys[triangle] = (code << indexBits) | triangle;
        }
        return keys;
    }

    /** Splits at the highest bit in which the keys differ, so the depth is below 64. */
    private int build(long[] keys, int from, int to) {
        int node = nodeCount++;
        if (NODE * node == nodes.length) nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        nodes[NODE * node] = from;
        nodes[NODE * node + 1] = to;
        if (to - from > LEAF_TRIANGLES) {
            long upperHalf = keys[to - 1] & -Long.highestOneBit(keys[from] ^ keys[to - 1]);
            int found = Arrays.binarySearch(keys, from, to, upperHalf);
            int middle = found >= 0 ? found : -found - 1;
            build(keys, from, middle);
            int second = build(keys, middle, to);
            nodes[NODE * node + 2] = second;
        }
        return node;
    }

    public int vertex(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    /** Returns the nodes' boxes for some positions of the vertices. */
    public float[] fit(float[] positions) {
        float[] boxes = new float[Boxes.SIZE * nodeCount];
        for (int node = nodeCount - 1; node >= 0; node--) {
            int at = Boxes.SIZE * node;
            int second = nodes[NODE * node + 2];
            Boxes.clear(boxes, at);
            if (second != 0) {
                Boxes.addCorners(boxes, at, boxes, at + Boxes.SIZE);
                Boxes.addCorners(boxes, at, boxes, Boxes.SIZE * second);
                continue;
            }
            for (int i = nodes[NODE * node]; i < nodes[NODE * node + 1]; i++) {
                for (int corner = 0; corner < 3; corner++) {
                    Boxes.addPoint(boxes, at, positions, 3 * vertex(order[i], corner));
                }
            }
        }
        return boxes;
    }

    /** Returns about how many of some fitted boxes a ray through the outermost enters: the ratio of their areas to its. */
    public static double cost(float[] boxes) {
        double sum = 0;
        for (int at = 0; at < boxes.length; at += Boxes.SIZE) sum += halfArea(boxes, at);
        return sum == 0 ? 0 : sum / halfArea(boxes, 0);
    }

    private static double halfArea(float[] boxes, int at) {
        if (Boxes.isEmpty(boxes, at)) return 0;
        double x = (double) boxes[at + 3] - boxes[at];
        double y = (double) boxes[at + 4] - boxes[at + 1];
        double z = (double) boxes[at + 5] - boxes[at + 2];
        return x * y + y * z + z * x;
    }

    /** Visits the triangles in the boxes that a ray enters within the visitor's reach, nearer boxes first. */
    public void traverse(Probe ray, float[] boxes, Visitor visitor) {
        traverse(0, ray.enter(boxes, 0), ray, boxes, visitor);
    }

    private void traverse(int node, double entry, Probe ray, float[] boxes, Visitor visitor) {
        if (entry >= visitor.reach()) return;
        int second = nodes[NODE * node + 2];
        if (second == 0) {
            for (int i = nodes[NODE * node]; i < nodes[NODE * node + 1]; i++) visitor.visit(order[i]);
            return;
        }
        double firstEntry = ray.enter(boxes, Boxes.SIZE * (node + 1));
        double secondEntry = ray.enter(boxes, Boxes.SIZE * second);
        boolean inOrder = firstEntry <= secondEntry;
        traverse(inOrder ? node + 1 : second, Math.min(firstEntry, secondEntry), ray, boxes, visitor);
        traverse(inOrder ? second : node + 1, Math.max(firstEntry, secondEntry), ray, boxes, visitor);
    }
}

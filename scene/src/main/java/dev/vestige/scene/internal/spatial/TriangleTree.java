package dev.vestige.scene.internal.spatial;

import dev.vestige.scene.internal.Boxes;
import dev.vestige.scene.mesh.Bounds;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A bounding volume hierarchy over triangles, split along a Morton curve. It holds only the tree's shape: {@link #fit}
 * gives it boxes for any pose of the same triangles, in linear time. Its <em>branches</em> are the largest
 * subtrees that have few triangles, and its <em>trunk</em> is all above them.
 */
public final class TriangleTree {
    private static final int LEAF_TRIANGLES = 4;
    private static final int BRANCH_TRIANGLES = 96;

    /** Each node is its first triangle, the one after its last, and its second child (0 in a leaf). The first follows it. */
    private static final int NODE = 3;

    private final int[] indices;
    private final int[] order;
    private int[] nodes = new int[NODE];
    private int nodeCount;

    /** The lowest and highest vertex under each node; empty until the first {@link #refit}. */
    private int[] vertexSpans = {};

    /** Takes the triangles that a ray comes near. */
    public interface Visitor {
        /** Hears that the ray enters a node, before anything under it is read. */
        void enter(int node);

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
                code |= ZOrder.spread(cell) << axis;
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
        fitUnder(0, positions, boxes);
        return boxes;
    }

    /** Returns the top nodes of the branches. */
    public IntStream branches() {
        IntStream.Builder found = IntStream.builder();
        findBranches(0, found);
        return found.build();
    }

    private void findBranches(int node, IntConsumer found) {
        if (isTrunk(node)) {
            findBranches(node + 1, found);
            findBranches(nodes[NODE * node + 2], found);
        } else {
            found.accept(node);
        }
    }

    private boolean isTrunk(int node) {
        return nodes[NODE * node + 1] - nodes[NODE * node] > BRANCH_TRIANGLES;
    }

    /** Returns a new array of the vertex at each corner of the triangles under a node. */
    public int[] corners(int node) {
        int first = nodes[NODE * node];
        int[] corners = new int[3 * (nodes[NODE * node + 1] - first)];
        for (int i = 0; i < corners.length; i++) corners[i] = vertex(order[first + i / 3], i % 3);
        return corners;
    }

    /** Fits the trunk around the branches' boxes. */
    public void fitTrunk(float[] boxes) {
        fitTrunk(0, boxes);
    }

    private void fitTrunk(int node, float[] boxes) {
        if (!isTrunk(node)) return;
        fitTrunk(node + 1, boxes);
        fitTrunk(nodes[NODE * node + 2], boxes);
        join(node, boxes);
    }

    /** Fits a node and all under it. */
    public void fitUnder(int top, float[] positions, float[] boxes) {
        int last = top;
        while (nodes[NODE * last + 2] != 0) last = nodes[NODE * last + 2];
        for (int node = last; node >= top; node--) fit(node, positions, boxes);
    }

    private void join(int node, float[] boxes) {
        int at = Boxes.SIZE * node;
        System.arraycopy(boxes, at + Boxes.SIZE, boxes, at, Boxes.SIZE);
        Boxes.addCorners(boxes, at, boxes, Boxes.SIZE * nodes[NODE * node + 2]);
    }

    /** Fits a node whose children are fitted. */
    private void fit(int node, float[] positions, float[] boxes) {
        if (nodes[NODE * node + 2] != 0) {
            join(node, boxes);
            return;
        }
        int at = Boxes.SIZE * node;
        Boxes.clear(boxes, at);
        for (int i = nodes[NODE * node]; i < nodes[NODE * node + 1]; i++) {
            for (int corner = 0; corner < 3; corner++) {
                Boxes.addPoint(boxes, at, positions, 3 * vertex(order[i], corner));
            }
        }
    }

    /** Fits again the boxes that may hold a run of vertices, and returns how much their {@link #area} grew. */
    public double refit(float[] positions, float[] boxes, int firstVertex, int endVertex) {
        if (vertexSpans.length == 0) findVertexSpans();
        return refit(0, positions, boxes, firstVertex, endVertex);
    }

    private double refit(int node, float[] positions, float[] boxes, int firstVertex, int endVertex) {
        if (vertexSpans[2 * node] >= endVertex || vertexSpans[2 * node + 1] < firstVertex) return 0;
        double growth = -halfArea(boxes, Boxes.SIZE * node);
        int second = nodes[NODE * node + 2];
        if (second != 0) {
            growth += refit(node + 1, positions, boxes, firstVertex, endVertex);
            growth += refit(second, positions, boxes, firstVertex, endVertex);
        }
        fit(node, positions, boxes);
        return growth + halfArea(boxes, Boxes.SIZE * node);
    }

    private void findVertexSpans() {
        vertexSpans = new int[2 * nodeCount];
        for (int node = nodeCount - 1; node >= 0; node--) {
            int second = nodes[NODE * node + 2];
            int lowest = Integer.MAX_VALUE;
            int highest = -1;
            if (second != 0) {
                lowest = Math.min(vertexSpans[2 * (node + 1)], vertexSpans[2 * second]);
                highest = Math.max(vertexSpans[2 * (node + 1) + 1], vertexSpans[2 * second + 1]);
            } else {
                for (int i = 3 * nodes[NODE * node]; i < 3 * nodes[NODE * node + 1]; i++) {
                    lowest = Math.min(lowest, vertex(order[i / 3], i % 3));
                    highest = Math.max(highest, vertex(order[i / 3], i % 3));
                }
            }
            vertexSpans[2 * node] = lowest;
            vertexSpans[2 * node + 1] = highest;
        }
    }

    /** Returns a sum that follows the areas of fitted boxes, and with them the number that a ray enters. */
    public static double area(float[] boxes) {
        double sum = 0;
        for (int at = 0; at < boxes.length; at += Boxes.SIZE) sum += halfArea(boxes, at);
        return sum;
    }

    private static double halfArea(float[] boxes, int at) {
        if (Boxes.isEmpty(boxes, at)) return 0;
        double x = (double) boxes[at + 3] - boxes[at];
        double y = (double) boxes[at + 4] - boxes[at + 1];
        double z = (double) boxes[at + 5] - boxes[at + 2];
        return x * y + y * z + z * x;
    }

    /** Gives the triangles of the leaves whose boxes touch a box. */
    public void near(Bounds box, float[] boxes, IntConsumer found) {
        near(0, box, boxes, found);
    }

    private void near(int node, Bounds box, float[] boxes, IntConsumer found) {
        int at = Boxes.SIZE * node;
        if (boxes[at] > box.maxX() || boxes[at + 1] > box.maxY() || boxes[at + 2] > box.maxZ()) return;
        if (boxes[at + 3] < box.minX() || boxes[at + 4] < box.minY() || boxes[at + 5] < box.minZ()) return;
        int second = nodes[NODE * node + 2];
        if (second == 0) {
            for (int i = nodes[NODE * node]; i < nodes[NODE * node + 1]; i++) found.accept(order[i]);
        } else {
            near(node + 1, box, boxes, found);
            near(second, box, boxes, found);
        }
    }

    /** Visits the triangles in the boxes that a ray enters within the visitor's reach, nearer boxes first. */
    public void traverse(Probe ray, float[] boxes, Visitor visitor) {
        traverse(0, ray.enter(boxes, 0), ray, boxes, visitor);
    }

    private void traverse(int node, double entry, Probe ray, float[] boxes, Visitor visitor) {
        if (entry >= visitor.reach()) return;
        visitor.enter(node);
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

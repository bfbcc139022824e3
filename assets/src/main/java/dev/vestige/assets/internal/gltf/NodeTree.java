package dev.vestige.assets.internal.gltf;

import static dev.vestige.scene.ModelNode.NO_PARENT;

import dev.vestige.assets.internal.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The checked shape of the hierarchy: each node's parent, and whether the default scene shows it. */
final class NodeTree {
    private final Json nodes;
    private final Json meshes;
    private final Json scene;
    private final int[] parents;
    private final BitSet shown = new BitSet();

    NodeTree(Json root) {
        nodes = root.get("nodes");
        meshes = root.get("meshes");
        nodes.check(Limit.NODES, nodes.size());
        parents = new int[nodes.size()];
        Arrays.fill(parents, NO_PARENT);
        for (Json node : nodes.items()) {
            for (Json child : node.get("children").items()) adopt(node.index(), child);
        }
        Json scenes = root.get("scenes");
        scene = root.get("scene").isPresent() ? root.get("scene").in(scenes) : scenes.get(0);
        if (scenes.size() == 0) shown.set(0, parents.length);
        for (Json top : scene.get("nodes").items()) shown.set(top.in(nodes).index());
        descend();
    }

    /** The scene that is shown, which is absent if the file has none. */
    Json scene() {
        return scene;
    }

    int parent(Json node) {
        return parents[node.index()];
    }

    boolean shows(Json node) {
        return shown.get(node.index());
    }

    /** Each mesh that is shown, once. */
    List<Json> shownMeshes() {
        List<Json> found = new ArrayList<>();
        BitSet seen = new BitSet();
        for (Json node : nodes.items()) {
            if (!shows(node) || !node.get("mesh").isPresent()) continue;
            Json mesh = node.get("mesh").in(meshes);
            if (!seen.get(mesh.index())) found.add(mesh);
            seen.set(mesh.index());
        }
        return found;
    }

    private void adopt(int parent, Json reference) {
        int child = reference.in(nodes).index();
        if (parents[child] != NO_PARENT && parents[child] != parent) {
            throw reference.fault(
                    "nodes[" + child + "] is already a child of nodes[" + parents[child] + "]; a node has one parent");
        }
        parents[child] = parent;
    }

    /** Passes depth and visibility down from parents, climbing from each node only as far as one that is known. */
    private void descend() {
        int climbing = -1;
        int[] depths = new int[parents.length];
        int[] path = new int[parents.length];
        for (int start = 0; start < parents.length; start++) {
            int length = 0;
            int at = start;
            for (; at != NO_PARENT && depths[at] == 0; at = parents[at]) {
                depths[at] = climbing;
                path[length++] = at;
            }
            if (at != NO_PARENT && depths[at] == climbing) {
                throw nodes.get(at).fault("is its own ancestor; nodes must not form a cycle");
            }
            while (length > 0) {
                int node = path[--length];
                int parent = parents[node];
                depths[node] = parent == NO_PARENT ? 1 : depths[parent] + 1;
                nodes.get(node).check(Limit.NODE_DEPTH, depths[node]);
                if (parent != NO_PARENT && shown.get(parent)) shown.set(node);
            }
        }
    }
}

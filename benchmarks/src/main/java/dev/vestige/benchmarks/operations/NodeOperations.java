package dev.vestige.benchmarks.operations;

import dev.vestige.benchmarks.operations.Operation.Work;
import dev.vestige.scene.Node;
import dev.vestige.scene.Ray;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Changes to a scene's nodes, with the frames that show them. */
final class NodeOperations {
    static final List<Operation> ALL = List.of(
            new Operation("add-nodes", "nodes", 10_000, 100_000, NodeOperations::add),
            new Operation("remove-nodes", "nodes", 10_000, 100_000, NodeOperations::remove),
            new Operation("move-one", "nodes", 10_000, 1_000_000, NodeOperations::moveOne),
            new Operation("replace-one", "nodes", 10_000, 200_000, NodeOperations::replaceOne),
            new Operation("rays-field", "nodes", 10_000, 200_000, NodeOperations::rays),
            new Operation("deep-hierarchy", "levels", 10_000, 100_000, NodeOperations::deep),
            new Operation("distinct-meshes", "meshes", 1000, 10_000, NodeOperations::distinctMeshes),
            new Operation("distinct-materials", "materials", 1000, 10_000, NodeOperations::distinctMaterials));

    private static final Mesh CUBE = Shapes.cube(0.5f);
    private static final Material CLAY = Material.lambert(Color.rgb(0.6f, 0.4f, 0.3f));
    private static final int FRAMES = 4;

    private NodeOperations() {}

    private static Work add(Rig rig, int nodes) {
        return () -> {
            field(rig, nodes);
            rig.frames(2);
        };
    }

    private static Work remove(Rig rig, int nodes) {
        List<Node> field = field(rig, nodes);
        Collections.shuffle(field, rig.random);
        rig.frame();
        return () -> {
            field.forEach(Node::remove);
            rig.frames(2);
        };
    }

    private static Work moveOne(Rig rig, int nodes) {
        Node mover = field(rig, nodes).get(nodes / 2);
        return eachFrame(rig, () -> mover.setPosition(rig.within(10), 0, rig.within(10)));
    }

    private static Work replaceOne(Rig rig, int nodes) {
        List<Node> field = field(rig, nodes);
        return eachFrame(rig, () -> {
            field.remove(field.size() - 1).remove();
            field.add(rig.scene.add(CUBE, CLAY).setPosition(rig.within(10), 0, rig.within(10)));
        });
    }

    /** A thousand level rays from the middle, which soon hit something. */
    private static Work rays(Rig rig, int nodes) {
        field(rig, nodes);
        rig.scene.drawables();
        return () -> {
            for (int i = 0; i < 1000; i++) {
                Vector3f heading = new Vector3f(1, 0, 0).rotateY(rig.within(3));
                rig.scene.raycast(new Ray(new Vector3f(rig.within(20), 0, rig.within(20)), heading));
            }
        };
    }

    /** Builds a chain, turns its root, and removes it. */
    private static Work deep(Rig rig, int levels) {
        return () -> {
            Node root = rig.scene.addNode();
            Node last = root;
            for (int i = 0; i < levels; i++) {
                last = rig.scene
                        .add(CUBE, CLAY)
                        .setParent(last)
                        .setPosition(1, 0, 0)
                        .setYaw(rig.within(0.1f));
            }
            rig.frame();
            root.setYaw(1);
            rig.frame();
            root.remove();
            rig.frame();
        };
    }

    private static Work distinctMeshes(Rig rig, int meshes) {
        return allInView(rig, meshes, () -> rig.scene.add(Shapes.box(0.1f, 0.2f + rig.within(0.1f), 0.1f), CLAY));
    }

    private static Work distinctMaterials(Rig rig, int materials) {
        Mesh cube = Shapes.cube(0.1f);
        return allInView(
                rig, materials, () -> rig.scene.add(cube, CLAY.withBaseColor(Color.rgb(rig.random.nextFloat(), 0, 1))));
    }

    private static Work allInView(Rig rig, int count, Supplier<Node> adder) {
        for (int i = 0; i < count; i++) adder.get().setPosition(rig.within(10), 0, rig.within(10));
        return eachFrame(rig, () -> rig.camera.lookAt(rig.within(1), 12, 30, 0, 0, 0));
    }

    /** Some frames with a change before each, once the scene has been drawn. */
    private static Work eachFrame(Rig rig, Runnable change) {
        change.run();
        rig.frames(2);
        return () -> {
            for (int i = 0; i < FRAMES; i++) {
                change.run();
                rig.frame();
            }
        };
    }

    /** Cubes with 16 square metres each, so that as many are in view however many there are. */
    private static List<Node> field(Rig rig, int nodes) {
        float reach = 2 * (float) Math.sqrt(nodes);
        List<Node> field = new ArrayList<>(nodes);
        for (int i = 0; i < nodes; i++) {
            field.add(rig.scene.add(CUBE, CLAY).setPosition(rig.within(reach), 0, rig.within(reach)));
        }
        return field;
    }
}

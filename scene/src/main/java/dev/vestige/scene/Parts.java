package dev.vestige.scene;

import static dev.vestige.scene.internal.IdPool.NONE;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.material.Material;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Relates a node's parts to its slots: a part has one, or one for each of its instances. */
final class Parts {
    /** Stands for the index of every part. */
    static final int ALL = -1;

    private Parts() {}

    static int count(Node node) {
        Slots slots = node.scene().slots;
        int newest = slots.first(node.id());
        if (slots.instancesAt(node) != null) return 1;
        return newest == NONE ? 0 : slots.part(newest) + 1;
    }

    static List<Part> of(Node node) {
        Slots slots = node.scene().slots;
        Instances group = slots.instancesAt(node);
        if (group != null) return List.of(new Part(group.mesh, group.material));
        Part[] parts = new Part[count(node)];
        for (int slot = slots.first(node.id()); slot != NONE; slot = slots.next(slot)) {
            parts[slots.part(slot)] = new Part(Objects.requireNonNull(slots.mesh(slot)), slots.material(slot));
        }
        return List.of(parts);
    }

    /** Returns the slots of a node and of all below it. */
    static SlotList slotsFrom(Node top) {
        return slotsFrom(top, new SlotList());
    }

    static SlotList slotsFrom(Node top, SlotList shown) {
        Scene scene = top.scene();
        shown.clear();
        for (int node = top.id(); node != NONE; node = scene.hierarchy.following(node, top.id())) {
            for (int slot = scene.slots.first(node); slot != NONE; slot = scene.slots.next(slot)) shown.add(slot);
        }
        return shown;
    }

    static void setMaterial(Node node, int part, Material material) {
        Objects.requireNonNull(material, "material");
        if (count(node) == 0) throw new IllegalStateException(node + " shows no mesh, so it takes no material");
        Slots slots = node.scene().slots;
        Instances group = slots.instancesAt(node);
        if (group != null) group.material = material;
        for (int slot = slots.first(node.id()); slot != NONE; slot = slots.next(slot)) {
            if (part == ALL || slots.part(slot) == part) slots.setMaterial(slot, material);
        }
    }

    /** Returns how many slots an actor of a model has. */
    static long slotsFor(Model model) {
        long count = 0;
        for (ModelNode node : model.nodes()) {
            for (Part part : node.parts()) {
                boolean skinned = node.skin() != null && part.mesh().influences() > 0;
                count += skinned ? 1 : Math.max(1, node.instanceCount());
            }
        }
        return count;
    }

    /** Shows a part once for each instance's matrix, or just once if there are none or it is skinned. */
    static void add(Node node, int index, Part part, @Nullable Skeleton skeleton, float[] instances) {
        Slots slots = node.scene().slots;
        Deformation deformation = skeleton;
        if (!part.mesh().morphTargets().isEmpty()) {
            deformation = new Morph(Objects.requireNonNull(node.morph), skeleton);
        }
        if (skeleton != null || instances.length == 0) {
            slots.add(
                    node.id(),
                    index,
                    part,
                    deformation == null ? null : new Special(skeleton, deformation, null, null));
            return;
        }
        for (int at = 0; at < instances.length; at += Affine.SIZE) {
            float[] instance = Arrays.copyOfRange(instances, at, at + Affine.SIZE);
            slots.add(node.id(), index, part, new Special(null, deformation, instance, null));
        }
    }
}

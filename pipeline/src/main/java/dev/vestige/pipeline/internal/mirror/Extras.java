package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Resident;
import dev.vestige.pipeline.internal.resident.ResidentJoints;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.internal.resident.TexelHeap;
import dev.vestige.scene.Node;
import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.mesh.Mesh;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What only some slots have in the heap: joints, and a run of their own with hook data and then morph weights. */
final class Extras extends Resident {
    private final Batch batch;
    private final @Nullable Deformation pose;
    private final @Nullable ResidentJoints joints;
    private final TexelHeap heap;
    private final int hookTexels;
    private final int texels;
    private final int first;

    private Extras(Batch batch, @Nullable Deformation pose, @Nullable ResidentJoints joints, TexelHeap heap) {
        super(new Object(), joints == null ? List.of() : List.of(joints));
        this.batch = batch;
        this.pose = pose;
        this.joints = joints;
        this.heap = heap;
        hookTexels = batch.variant.hookTexels();
        texels = hookTexels + batch.mesh.weightTexels();
        first = texels == 0 ? 0 : heap.allocate(texels);
    }

    static boolean isSkinned(Mesh mesh, @Nullable Deformation pose) {
        return pose != null && pose.jointCount() > 0 && mesh.influences() > 0;
    }

    /** Stores a slot's extras, or returns null if it has none. */
    static @Nullable Extras of(Residents residents, Batch batch, @Nullable Deformation pose, Node node) {
        if (pose == null && batch.variant.hookTexels() == 0) {
            return null;
        }
        ResidentJoints joints =
                pose != null && isSkinned(batch.mesh.mesh(), pose) ? ResidentJoints.of(residents, pose) : null;
        Extras extras = residents.add(new Extras(batch, pose, joints, residents.heap()));
        extras.storeHookData(node);
        extras.storePose();
        return extras;
    }

    int first() {
        return first;
    }

    int firstJoint() {
        return joints == null ? 0 : joints.first();
    }

    private void storeHookData(Node node) {
        int texel = first;
        for (MaterialHook hook : batch.variant.hooks()) {
            BiConsumer<Node, Vector4f> source = hook.instanceData();
            if (source != null) {
                Vector4f data = new Vector4f(0);
                source.accept(node, data);
                heap.set(texel++, data.x, data.y, data.z, data.w);
            }
        }
    }

    void storePose() {
        if (pose != null && joints != null) {
            joints.store(pose.version());
        }
        if (pose != null && texels > hookTexels) {
            batch.mesh.storeWeights(pose.morphWeights(), first + hookTexels);
        }
    }

    @Override
    protected void free() {
        if (texels > 0) {
            heap.free(first, texels);
        }
    }
}

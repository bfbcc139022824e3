package dev.vestige.pipeline.internal.resident;

import dev.vestige.scene.drawable.Deformation;
import java.util.List;

/** One skeleton's matrices in the heap, shared by all the parts that it moves. */
public final class ResidentJoints extends Resident {
    private final float[] matrices;
    private final TexelHeap heap;
    private final int first;
    private long storedVersion = -1;

    private ResidentJoints(float[] matrices, TexelHeap heap) {
        super(matrices, List.of());
        this.matrices = matrices;
        this.heap = heap;
        this.first = heap.allocate(matrices.length / 4);
    }

    public static ResidentJoints of(Residents residents, Deformation pose) {
        ResidentJoints found = residents.find(pose.jointMatrices(), ResidentJoints.class);
        return found != null ? found : residents.add(new ResidentJoints(pose.jointMatrices(), residents.heap()));
    }

    /** Stores the matrices, unless another part has already brought them up to this version of the pose. */
    public void store(long version) {
        if (version > storedVersion) {
            heap.set(first, matrices, 0, matrices.length);
            storedVersion = version;
        }
    }

    /** The first texel of the matrices. */
    public int first() {
        return first;
    }

    @Override
    protected void free() {
        heap.free(first, matrices.length / 4);
    }
}

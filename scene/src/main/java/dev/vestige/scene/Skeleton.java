package dev.vestige.scene;

import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;

/** A skin on one actor's nodes. It is also the whole deformation of those parts that have no morph targets. */
final class Skeleton implements Deformation {
    static final float[] NO_FLOATS = {};

    final int[] jointIds;
    final SlotList slots = new SlotList();
    boolean queued;

    private final float[] inverseBindRows;
    private final float[] matrices;
    private long version;

    /** Worked out when it is first asked for after a pose; negative until then. */
    private float largestScale = -1;

    Skeleton(Skin skin, Node[] actorNodes) {
        jointIds = new int[skin.jointCount()];
        for (int joint = 0; joint < jointIds.length; joint++) jointIds[joint] = actorNodes[skin.node(joint)].id();
        matrices = new float[Affine.SIZE * jointIds.length];
        inverseBindRows = new float[matrices.length];
        skin.inverseBindRows().get(inverseBindRows);
    }

    void pose(float[] world, long newVersion) {
        for (int joint = 0; joint < jointIds.length; joint++) {
            int at = Affine.SIZE * joint;
            Affine.multiply(world, Affine.SIZE * jointIds[joint], inverseBindRows, at, matrices, at);
        }
        version = newVersion;
        largestScale = -1;
    }

    float largestScale() {
        if (largestScale < 0) largestScale = Affine.largestScale(matrices, 0, jointIds.length);
        return largestScale;
    }

    @Override
    public int jointCount() {
        return jointIds.length;
    }

    @Override
    public float[] jointMatrices() {
        return matrices;
    }

    @Override
    public float[] morphWeights() {
        return NO_FLOATS;
    }

    @Override
    public long version() {
        return version;
    }
}

package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import org.jspecify.annotations.Nullable;

/** The deformation of a part that has morph targets: its node's weights, and its skeleton if it is also skinned. */
final class Morph implements Deformation {
    private final Weights weights;
    private final @Nullable Skeleton skeleton;

    /** The weights that a node's parts share. */
    static final class Weights {
        final float[] values;
        long version;

        Weights(float[] values, long version) {
            this.values = values;
            this.version = version;
        }
    }

    Morph(Weights weights, @Nullable Skeleton skeleton) {
        this.weights = weights;
        this.skeleton = skeleton;
    }

    @Override
    public int jointCount() {
        return skeleton == null ? 0 : skeleton.jointCount();
    }

    @Override
    public float[] jointMatrices() {
        return skeleton == null ? Skeleton.NO_FLOATS : skeleton.jointMatrices();
    }

    @Override
    public float[] morphWeights() {
        return weights.values;
    }

    @Override
    public long version() {
        return skeleton == null ? weights.version : Math.max(weights.version, skeleton.version());
    }
}

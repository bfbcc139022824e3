package dev.vestige.scene;

import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.internal.Rotations;
import dev.vestige.scene.internal.Trs;
import java.util.List;

/** A working copy of a model's transforms and morph weights, in which clips are blended. */
final class Pose {
    /** For each node, its {@link Trs} and then its morph weights. */
    final float[] values;

    private final int[] starts;
    private final float[] rest;

    Pose(Model model) {
        List<ModelNode> nodes = model.nodes();
        starts = new int[nodes.size() + 1];
        for (int i = 0; i < nodes.size(); i++) starts[i + 1] = starts[i] + Trs.SIZE + nodes.get(i).morphWeights.length;
        rest = new float[starts[nodes.size()]];
        for (int i = 0; i < nodes.size(); i++) {
            ModelNode node = nodes.get(i);
            System.arraycopy(node.transform, 0, rest, starts[i], Trs.SIZE);
            System.arraycopy(node.morphWeights, 0, rest, starts[i] + Trs.SIZE, node.morphWeights.length);
        }
        values = rest.clone();
    }

    /** Returns where a channel's property starts among a node's values. */
    static int field(Channel channel) {
        return switch (channel.property()) {
            case TRANSLATION -> Trs.TRANSLATION;
            case ROTATION -> Trs.ROTATION;
            case SCALE -> Trs.SCALE;
            case MORPH_WEIGHTS -> Trs.SIZE;
        };
    }

    int offset(Channel channel) {
        return starts[channel.node()] + field(channel);
    }

    void rest() {
        System.arraycopy(rest, 0, values, 0, rest.length);
    }

    /** Takes a playback's pose, at rest wherever its clip has no channel. */
    void sample(Playback playback) {
        rest();
        List<Channel> channels = playback.clip().channels();
        for (int i = 0; i < channels.size(); i++) {
            channels.get(i).sample(playback.time(), values, offset(channels.get(i)));
        }
    }

    /** Moves a share of the way to another pose of the same model. */
    void mix(Pose other, float share) {
        for (int node = 0; node + 1 < starts.length; node++) {
            int turn = starts[node] + Trs.ROTATION;
            mix(other, share, starts[node], turn);
            float arc = Rotations.arc(values, turn, other.values, turn);
            Rotations.slerp(values, turn, other.values, turn, arc, share, values, turn);
            mix(other, share, starts[node] + Trs.SCALE, starts[node + 1]);
        }
    }

    private void mix(Pose other, float share, int from, int to) {
        for (int i = from; i < to; i++) values[i] += share * (other.values[i] - values[i]);
    }
}

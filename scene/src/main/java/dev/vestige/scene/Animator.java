package dev.vestige.scene;

import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.internal.Trs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes an actor's clips to its nodes. The playbacks are layers, oldest first: each is blended over those before it by
 * how far it has faded in, and they are dropped once it covers them.
 */
final class Animator {
    private final Scene scene;
    private final Model model;
    private final Node[] nodes;
    private final List<Playback> layers = new ArrayList<>();
    private @Nullable Pose blended;
    private @Nullable Pose layerPose;
    private boolean scheduled;
    private boolean disturbed;

    Animator(Scene scene, Model model, Node[] nodes) {
        this.scene = scene;
        this.model = model;
        this.nodes = nodes;
    }

    @Nullable
    Playback newest() {
        return layers.isEmpty() ? null : layers.get(layers.size() - 1);
    }

    void start(Playback playback) {
        Playback newest = newest();
        if (newest != null && newest.weight() == 0) drop(layers.size() - 1);
        layers.add(playback);
        if (!scheduled) scene.animators.add(this);
        scheduled = true;
        apply();
    }

    void stop() {
        while (!layers.isEmpty()) drop(0);
    }

    /** Ends every clip without touching the nodes, which have been removed. */
    void abandon() {
        layers.clear();
    }

    /** Notes that a caller has written to a node, which even a paused clip takes back. */
    void disturb() {
        disturbed = true;
    }

    void sought(Playback playback) {
        if (layers.contains(playback)) apply();
    }

    /** Lets time pass, and returns whether to do so again. */
    boolean advance(double seconds) {
        boolean changed = disturbed && !layers.isEmpty();
        disturbed = false;
        for (int i = 0; i < layers.size(); i++) changed |= layers.get(i).advance(seconds);
        if (changed) apply();
        scheduled = !layers.isEmpty();
        return scheduled;
    }

    private void apply() {
        int covered = layers.size() - 1;
        while (covered > 0 && layers.get(covered).weight() < 1) covered--;
        for (int i = 0; i < covered; i++) drop(0);
        if (layers.size() == 1 && layers.get(0).weight() == 1) {
            applyAlone(layers.get(0));
        } else {
            applyBlended();
        }
    }

    private void applyAlone(Playback playback) {
        List<Channel> channels = playback.clip().channels();
        float time = playback.time();
        for (int i = 0; i < channels.size(); i++) {
            Channel channel = channels.get(i);
            channel.sample(time, target(channel), offset(channel));
            written(channel);
        }
    }

    private void applyBlended() {
        if (blended == null) blended = new Pose(model);
        if (layerPose == null) layerPose = new Pose(model);
        blended.rest();
        for (int i = 0; i < layers.size(); i++) {
            layerPose.sample(layers.get(i));
            blended.mix(layerPose, layers.get(i).weight());
        }
        for (int i = 0; i < layers.size(); i++) {
            List<Channel> channels = layers.get(i).clip().channels();
            for (int j = 0; j < channels.size(); j++) {
                write(channels.get(j), blended.values, blended.offset(channels.get(j)));
            }
        }
    }

    /** Removes a layer, and returns what it animated to rest. */
    private void drop(int layer) {
        List<Channel> channels = layers.remove(layer).clip().channels();
        for (int i = 0; i < channels.size(); i++) {
            Channel channel = channels.get(i);
            ModelNode rest = model.nodes().get(channel.node());
            if (isMorph(channel)) {
                write(channel, rest.morphWeights, 0);
            } else {
                write(channel, rest.transform, Pose.field(channel));
            }
        }
    }

    private void write(Channel channel, float[] values, int from) {
        System.arraycopy(values, from, target(channel), offset(channel), channel.width());
        written(channel);
    }

    private static boolean isMorph(Channel channel) {
        return channel.property() == Channel.Property.MORPH_WEIGHTS;
    }

    private float[] target(Channel channel) {
        return isMorph(channel) ? nodes[channel.node()].morphWeights() : scene.hierarchy.local;
    }

    private int offset(Channel channel) {
        return isMorph(channel) ? 0 : Trs.SIZE * nodes[channel.node()].id() + Pose.field(channel);
    }

    private void written(Channel channel) {
        if (isMorph(channel)) {
            nodes[channel.node()].morphed();
        } else {
            scene.hierarchy.invalidate(nodes[channel.node()].id());
        }
    }
}

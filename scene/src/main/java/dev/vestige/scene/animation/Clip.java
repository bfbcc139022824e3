package dev.vestige.scene.animation;

import java.util.List;
import java.util.Objects;

/** An animation: channels that run together from time 0 to the last key of any of them. */
public final class Clip {
    private final String name;
    private final List<Channel> channels;
    private final float duration;

    private Clip(String name, List<Channel> channels) {
        this.name = Objects.requireNonNull(name, "name");
        this.channels = List.copyOf(channels);
        float end = 0;
        for (Channel channel : this.channels) end = Math.max(end, channel.endTime());
        this.duration = end;
    }

    /** Makes a clip. The name may be empty. Where two channels animate the same thing, the later one wins. */
    public static Clip of(String name, List<Channel> channels) {
        return new Clip(name, channels);
    }

    /** Makes a clip; see {@link #of(String, List)}. */
    public static Clip of(String name, Channel... channels) {
        return new Clip(name, List.of(channels));
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the channels. */
    public List<Channel> channels() {
        return channels;
    }

    /** Returns the length in seconds. */
    public float duration() {
        return duration;
    }

    @Override
    public String toString() {
        return "Clip '" + name + "' (" + duration + " s)";
    }
}

package dev.vestige.pipeline.internal.overlay;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Values that are made when their key is first seen, and let go once it has not been seen for some frames. */
final class Kept<K, V> implements AutoCloseable {
    /** Long enough for what blinks, and short enough that a new image in every frame does not fill the device. */
    static final int IDLE_FRAMES = 120;

    private final IdentityHashMap<K, Entry<K, V>> byKey = new IdentityHashMap<>();
    private final List<Entry<K, V>> entries = new ArrayList<>();
    private final Function<K, V> make;
    private final Consumer<V> release;

    private static final class Entry<K, V> {
        final K key;
        final V value;
        int idle;

        Entry(K key, V value) {
            this.key = key;
            this.value = value;
        }
    }

    Kept(Function<K, V> make, Consumer<V> release) {
        this.make = make;
        this.release = release;
    }

    V get(K key) {
        Entry<K, V> entry = byKey.get(key);
        if (entry == null) {
            entry = new Entry<>(key, make.apply(key));
            byKey.put(key, entry);
            entries.add(entry);
        }
        entry.idle = 0;
        return entry.value;
    }

    /** Counts a frame. */
    void age() {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (++entries.get(i).idle > IDLE_FRAMES) {
                drop(i);
            }
        }
    }

    private void drop(int index) {
        Entry<K, V> entry = entries.remove(index);
        byKey.remove(entry.key);
        release.accept(entry.value);
    }

    @Override
    public void close() {
        while (!entries.isEmpty()) {
            drop(entries.size() - 1);
        }
    }
}

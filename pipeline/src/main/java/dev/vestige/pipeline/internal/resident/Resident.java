package dev.vestige.pipeline.internal.resident;

import java.util.List;

/** Something on the device that is shared, and freed once nothing uses it. */
public abstract class Resident {
    final Object key;
    final List<? extends Resident> needs;
    int users;

    /**
     * Starts with no users.
     *
     * @param key what it is found by
     * @param needs the others that it keeps alive
     */
    protected Resident(Object key, List<? extends Resident> needs) {
        this.key = key;
        this.needs = needs;
    }

    /** Releases what this itself holds on the device. */
    protected abstract void free();
}

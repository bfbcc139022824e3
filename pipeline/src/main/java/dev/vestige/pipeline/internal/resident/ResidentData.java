package dev.vestige.pipeline.internal.resident;

import java.util.List;

/** A mesh or an image: a resident that can be filled a piece at a time, and that follows edits. */
public abstract class ResidentData extends Resident {
    final Residents residents;

    /** Whether it is waiting for {@link Residents#uploadEdits}. */
    boolean edited;

    ResidentData(Object key, List<? extends Resident> needs, Residents residents) {
        super(key, needs);
        this.residents = residents;
    }

    /** Uploads at most so many more bytes of what was never uploaded, and returns how many. */
    public abstract long fill(long budget);

    /** Whether nothing is left to fill. Only then may it be drawn. */
    public abstract boolean isWhole();

    abstract void sendEdits();

    /** Uploads all that the device lacks. */
    final void complete() {
        fill(Long.MAX_VALUE);
        uploadEdits();
    }

    final void uploadEdits() {
        if (edited) {
            sendEdits();
            edited = false;
        }
    }
}

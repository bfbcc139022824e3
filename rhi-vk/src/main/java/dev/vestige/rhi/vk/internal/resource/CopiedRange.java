package dev.vestige.rhi.vk.internal.resource;

/** The bytes of a buffer that copies have touched since the last barrier, so that independent copies need none. */
public final class CopiedRange {
    private long barrier = -1;
    private int start;
    private int end;
    private boolean written;

    /** What a copy does with a buffer. */
    public enum Use {
        READ,
        WRITE
    }

    /** Whether a copy must wait for those that came after the barrier with this number. */
    public boolean conflicts(long lastBarrier, int offset, int size, Use use) {
        return barrier == lastBarrier && (written || use == Use.WRITE) && offset < end && start < offset + size;
    }

    public void add(long lastBarrier, int offset, int size, Use use) {
        boolean first = barrier != lastBarrier;
        barrier = lastBarrier;
        start = first ? offset : Math.min(start, offset);
        end = first ? offset + size : Math.max(end, offset + size);
        written = use == Use.WRITE || (written && !first);
    }
}

package dev.vestige.rhi.pipeline;

/** How an index buffer stores an index. The largest value of each format is reserved and never names a vertex. */
public enum IndexFormat {
    /** An unsigned short. */
    UINT16(2),
    /** An unsigned int. */
    UINT32(4);

    private final int bytes;

    IndexFormat(int bytes) {
        this.bytes = bytes;
    }

    /** The size of an index. */
    public int bytes() {
        return bytes;
    }
}

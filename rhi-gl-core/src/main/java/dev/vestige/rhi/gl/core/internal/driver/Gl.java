package dev.vestige.rhi.gl.core.internal.driver;

/**
 * The calls that OpenGL and OpenGL ES have in common, and a few that each has its own extension for. They are named as in
 * the specifications, and a {@code long} in a pointer's place is an address. {@link Features} tells which of them a driver has.
 */
public interface Gl extends ObjectCalls, DrawCalls {
    /** Makes this thread's calls go to the context that these were loaded from, which must be current. */
    void attach();

    /** Leaves this thread without functions, or with a host's own. */
    void detach();

    int getError();

    int getInteger(int name);

    int getInteger(int name, int index);

    String getString(int name);

    String getString(int name, int index);

    /** The most samples that a renderbuffer of this format can have. */
    int maxSamples(int internalFormat);

    void flush();

    void finish();

    long fenceSync();

    /** Flushes, and then waits. */
    int clientWaitSync(long sync, long timeoutNanos);

    void deleteSync(long sync);

    /** What a reset did to the context; always 0 where the driver does not tell. */
    int resetStatus();

    /** The width of the GPU's clock, which is 0 where it cannot be read. */
    int timestampBits();

    int genQuery();

    void deleteQuery(int query);

    void queryTimestamp(int query);

    long getQueryObject(int query, int property);

    /** Turns the logging of one type of message on or off. */
    void debugMessageControl(int type, boolean enabled);

    /** Moves the oldest message to an address, as a C string. */
    void takeDebugMessage(int capacity, long text);

    void objectLabel(int kind, int name, String label);

    void pushDebugGroup(int length, long label);

    void popDebugGroup();
}

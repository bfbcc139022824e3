package dev.vestige.rhi.surface;

/** An OpenGL or OpenGL ES context, whoever made it. */
public interface GlContext extends AutoCloseable {
    /** A kind of context. */
    enum Api {
        /** OpenGL, core profile. */
        OPENGL,
        /** OpenGL ES. */
        OPENGL_ES
    }

    /**
     * What a backend asks of a context. It should also report resets, where the driver can.
     *
     * @param api the kind of context
     * @param major with {@code minor}, the least version that will do; after a refusal the backend may ask for an older one
     * @param minor the version's second number
     * @param debug whether the driver should check calls and explain errors
     */
    record Request(Api api, int major, int minor, boolean debug) {}

    /** Makes this the calling thread's context. */
    void makeCurrent();

    /** Leaves the calling thread with no context, which a switch between EGL and the window system needs. */
    void release();

    /** The address of a GL function, or 0. The context must be current. */
    long functionAddress(String name);

    /** Sets how many refreshes a swap waits for. */
    void setSwapInterval(int refreshes);

    /** Shows the default framebuffer. */
    void swapBuffers();

    @Override
    void close();
}

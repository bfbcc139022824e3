package dev.vestige.rhi.surface;

/** An OpenGL or OpenGL ES context, whoever made it. */
public interface GlContext extends AutoCloseable {
    /** A kind of context. The newest version that the driver has is wanted. */
    enum Api {
        /** OpenGL 4.1 or later, core profile. */
        OPENGL,
        /** OpenGL ES 3.0 or later. */
        OPENGL_ES
    }

    /**
     * What a backend asks of a context. It should also report resets, where the driver can.
     *
     * @param api the kind of context
     * @param debug whether the driver should check calls and explain errors
     */
    record Request(Api api, boolean debug) {}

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

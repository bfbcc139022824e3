package dev.vestige.rhi.gl.core.internal.context;

import dev.vestige.rhi.surface.GlContext;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;

/** A context with no window and no default framebuffer. */
final class EglContext implements GlContext {
    private static final int CONTEXT_FLAGS = 0x30FC;
    private static final int DEBUG_FLAG = 1;
    private static final int ES_RESET_NOTIFICATION = 0x3138;

    private final long display = EglDisplays.best();
    private final long context;

    EglContext(Request request) {
        boolean es = request.api() == Api.OPENGL_ES;
        long config = config(es ? EGL15.EGL_OPENGL_ES3_BIT : EGL14.EGL_OPENGL_BIT);
        EGL12.eglBindAPI(es ? EGL12.EGL_OPENGL_ES_API : EGL14.EGL_OPENGL_API);
        int[] attributes = {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            es ? 3 : 4,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            es ? 0 : 1,
            CONTEXT_FLAGS,
            request.debug() ? DEBUG_FLAG : 0,
            es ? ES_RESET_NOTIFICATION : EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
            EGL15.EGL_LOSE_CONTEXT_ON_RESET,
            EGL10.EGL_NONE
        };
        long made = EGL10.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, attributes);
        if (made == EGL10.EGL_NO_CONTEXT) {
            // Not every driver reports resets.
            attributes[attributes.length - 3] = EGL10.EGL_NONE;
            made = EGL10.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, attributes);
        }
        if (made == EGL10.EGL_NO_CONTEXT) {
            throw failure("has no context of " + (es ? "OpenGL ES 3.0" : "OpenGL 4.1") + " or later");
        }
        context = made;
    }

    private long config(int api) {
        int[] wanted = {EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT, EGL12.EGL_RENDERABLE_TYPE, api, EGL10.EGL_NONE};
        PointerBuffer config = PointerBuffer.allocateDirect(1);
        int[] count = {0};
        if (!EGL10.eglChooseConfig(display, wanted, config, count) || count[0] == 0) {
            throw failure("has no configuration for this API");
        }
        return config.get(0);
    }

    @Override
    public void makeCurrent() {
        if (!EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context)) {
            throw failure("cannot make the context current");
        }
    }

    public void release() {
        EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
    }

    @Override
    public long functionAddress(String name) {
        return EGL10.eglGetProcAddress(name);
    }

    @Override
    public void setSwapInterval(int refreshes) {
        throw new IllegalStateException("a headless context has nothing to swap");
    }

    @Override
    public void swapBuffers() {
        throw new IllegalStateException("a headless context has nothing to swap");
    }

    @Override
    public void close() {
        if (EGL14.eglGetCurrentContext() == context) {
            release();
        }
        EGL10.eglDestroyContext(display, context);
    }

    private static IllegalStateException failure(String problem) {
        return new IllegalStateException(
                "EGL " + problem + " (error 0x" + Integer.toHexString(EGL10.eglGetError()) + ")");
    }
}

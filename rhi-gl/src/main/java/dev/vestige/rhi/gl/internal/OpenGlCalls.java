package dev.vestige.rhi.gl.internal;

import dev.vestige.rhi.gl.core.internal.driver.Gl;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.KHRDebug;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** {@link Gl} on lwjgl-opengl. */
final class OpenGlCalls extends OpenGlDrawCalls implements Gl {
    private final GLCapabilities capabilities;
    private final @Nullable GLCapabilities hosts;

    /** Loads the functions of the current context, unless a host has: its own calls need them to stay as they are. */
    OpenGlCalls(FunctionProvider functions, boolean hosted) {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        hosts = hosted ? ofThread() : null;
        capabilities = hosts != null ? hosts : load(functions);
        GL.setCapabilities(capabilities);
    }

    private static @Nullable GLCapabilities ofThread() {
        try {
            return GL.getCapabilities();
        } catch (IllegalStateException none) {
            return null;
        }
    }

    private static GLCapabilities load(FunctionProvider functions) {
        // LWJGL holds one API's library at a time, but needs it only to look the functions up.
        boolean loadedByTheProgram = GL.getFunctionProvider() != null;
        if (!loadedByTheProgram) {
            GL.create(functions);
        }
        try {
            return GL.createCapabilities(true);
        } finally {
            if (!loadedByTheProgram) {
                GL.destroy();
            }
        }
    }

    @Override
    public void attach() {
        GL.setCapabilities(capabilities);
    }

    @Override
    public void detach() {
        GL.setCapabilities(hosts);
    }

    @Override
    public int getError() {
        return GL41C.glGetError();
    }

    @Override
    public int getInteger(int name) {
        return GL41C.glGetInteger(name);
    }

    @Override
    public int getInteger(int name, int index) {
        return GL41C.glGetIntegeri(name, index);
    }

    @Override
    public String getString(int name) {
        return String.valueOf(GL41C.glGetString(name));
    }

    @Override
    public String getString(int name, int index) {
        return String.valueOf(GL41C.glGetStringi(name, index));
    }

    @Override
    public int maxSamples(int internalFormat) {
        return GL41C.glGetInteger(GL41C.GL_MAX_SAMPLES);
    }

    @Override
    public void flush() {
        GL41C.glFlush();
    }

    @Override
    public void finish() {
        GL41C.glFinish();
    }

    @Override
    public long fenceSync() {
        return GL41C.glFenceSync(GL41C.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    @Override
    public int clientWaitSync(long sync, long timeoutNanos) {
        return GL41C.glClientWaitSync(sync, GL41C.GL_SYNC_FLUSH_COMMANDS_BIT, timeoutNanos);
    }

    @Override
    public void deleteSync(long sync) {
        GL41C.glDeleteSync(sync);
    }

    @Override
    public int resetStatus() {
        return capabilities.glGetGraphicsResetStatus != 0
                ? GL45C.glGetGraphicsResetStatus()
                : capabilities.GL_ARB_robustness ? ARBRobustness.glGetGraphicsResetStatusARB() : 0;
    }

    @Override
    public int timestampBits() {
        return GL41C.glGetQueryi(GL41C.GL_TIMESTAMP, GL41C.GL_QUERY_COUNTER_BITS);
    }

    @Override
    public int genQuery() {
        return GL41C.glGenQueries();
    }

    @Override
    public void deleteQuery(int query) {
        GL41C.glDeleteQueries(query);
    }

    @Override
    public void queryTimestamp(int query) {
        GL41C.glQueryCounter(query, GL41C.GL_TIMESTAMP);
    }

    @Override
    public long getQueryObject(int query, int property) {
        return GL41C.glGetQueryObjectui64(query, property);
    }

    @Override
    public void debugMessageControl(int type, boolean enabled) {
        KHRDebug.nglDebugMessageControl(GL41C.GL_DONT_CARE, type, GL41C.GL_DONT_CARE, 0, 0, enabled);
    }

    @Override
    public void takeDebugMessage(int capacity, long text) {
        KHRDebug.nglGetDebugMessageLog(1, capacity, 0, 0, 0, 0, 0, text);
    }

    @Override
    public void objectLabel(int kind, int name, String label) {
        KHRDebug.glObjectLabel(kind, name, label);
    }

    @Override
    public void pushDebugGroup(int length, long label) {
        KHRDebug.nglPushDebugGroup(KHRDebug.GL_DEBUG_SOURCE_APPLICATION, 0, length, label);
    }

    @Override
    public void popDebugGroup() {
        KHRDebug.glPopDebugGroup();
    }
}

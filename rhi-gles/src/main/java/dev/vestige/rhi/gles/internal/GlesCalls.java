package dev.vestige.rhi.gles.internal;

import dev.vestige.rhi.gl.core.internal.driver.Gl;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.EXTDisjointTimerQuery;
import org.lwjgl.opengles.EXTRobustness;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.GLES32;
import org.lwjgl.opengles.GLESCapabilities;
import org.lwjgl.opengles.KHRDebug;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** {@link Gl} on lwjgl-opengles. */
final class GlesCalls extends GlesDrawCalls implements Gl {
    private final GLESCapabilities capabilities;
    private final @Nullable GLESCapabilities hosts;

    /** Loads the functions of the current context, unless a host has: its own calls need them to stay as they are. */
    GlesCalls(FunctionProvider functions, boolean hosted) {
        Configuration.OPENGLES_EXPLICIT_INIT.set(true);
        hosts = hosted ? ofThread() : null;
        capabilities = hosts != null ? hosts : load(functions);
        GLES.setCapabilities(capabilities);
    }

    private static @Nullable GLESCapabilities ofThread() {
        try {
            return GLES.getCapabilities();
        } catch (IllegalStateException none) {
            return null;
        }
    }

    private static GLESCapabilities load(FunctionProvider functions) {
        // LWJGL holds one API's library at a time, but needs it only to look the functions up.
        boolean loadedByTheProgram = GLES.getFunctionProvider() != null;
        if (!loadedByTheProgram) {
            GLES.create(functions);
        }
        try {
            return GLES.createCapabilities();
        } finally {
            if (!loadedByTheProgram) {
                GLES.destroy();
            }
        }
    }

    @Override
    public void attach() {
        GLES.setCapabilities(capabilities);
    }

    @Override
    public void detach() {
        GLES.setCapabilities(hosts);
    }

    @Override
    public int getError() {
        return GLES30.glGetError();
    }

    @Override
    public int getInteger(int name) {
        return GLES30.glGetInteger(name);
    }

    @Override
    public int getInteger(int name, int index) {
        return GLES30.glGetIntegeri(name, index);
    }

    @Override
    public String getString(int name) {
        return String.valueOf(GLES30.glGetString(name));
    }

    @Override
    public String getString(int name, int index) {
        return String.valueOf(GLES30.glGetStringi(name, index));
    }

    @Override
    public int maxSamples(int internalFormat) {
        return GLES30.glGetInternalformati(GLES30.GL_RENDERBUFFER, internalFormat, GLES30.GL_SAMPLES);
    }

    @Override
    public void flush() {
        GLES30.glFlush();
    }

    @Override
    public void finish() {
        GLES30.glFinish();
    }

    @Override
    public long fenceSync() {
        return GLES30.glFenceSync(GLES30.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    @Override
    public int clientWaitSync(long sync, long timeoutNanos) {
        return GLES30.glClientWaitSync(sync, GLES30.GL_SYNC_FLUSH_COMMANDS_BIT, timeoutNanos);
    }

    @Override
    public void deleteSync(long sync) {
        GLES30.glDeleteSync(sync);
    }

    @Override
    public int resetStatus() {
        return capabilities.GLES32
                ? GLES32.glGetGraphicsResetStatus()
                : capabilities.GL_EXT_robustness ? EXTRobustness.glGetGraphicsResetStatusEXT() : 0;
    }

    @Override
    public int timestampBits() {
        return GLES30.glGetQueryi(
                EXTDisjointTimerQuery.GL_TIMESTAMP_EXT, EXTDisjointTimerQuery.GL_QUERY_COUNTER_BITS_EXT);
    }

    @Override
    public int genQuery() {
        return GLES30.glGenQueries();
    }

    @Override
    public void deleteQuery(int query) {
        GLES30.glDeleteQueries(query);
    }

    @Override
    public void queryTimestamp(int query) {
        EXTDisjointTimerQuery.glQueryCounterEXT(query, EXTDisjointTimerQuery.GL_TIMESTAMP_EXT);
    }

    @Override
    public long getQueryObject(int query, int property) {
        return EXTDisjointTimerQuery.glGetQueryObjectui64EXT(query, property);
    }

    @Override
    public void debugMessageControl(int type, boolean enabled) {
        KHRDebug.nglDebugMessageControlKHR(GLES30.GL_DONT_CARE, type, GLES30.GL_DONT_CARE, 0, 0, enabled);
    }

    @Override
    public void takeDebugMessage(int capacity, long text) {
        KHRDebug.nglGetDebugMessageLogKHR(1, capacity, 0, 0, 0, 0, 0, text);
    }

    @Override
    public void objectLabel(int kind, int name, String label) {
        KHRDebug.glObjectLabelKHR(kind, name, label);
    }

    @Override
    public void pushDebugGroup(int length, long label) {
        KHRDebug.nglPushDebugGroupKHR(KHRDebug.GL_DEBUG_SOURCE_APPLICATION_KHR, 0, length, label);
    }

    @Override
    public void popDebugGroup() {
        KHRDebug.glPopDebugGroupKHR();
    }
}

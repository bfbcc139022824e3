package dev.vestige.rhi.gl.core.internal.host;

import dev.vestige.rhi.surface.GlContext;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * The calls that only a guest needs, to read a host's state and write it back. They are many and nearly all take plain
 * integers, so they are made by address and not through each API's binding.
 */
public final class HostCalls {
    /** In an index's place, for state that has none. */
    static final int NO_INDEX = -1;

    private static final int GL_VERSION = 0x1F02;

    private final GlContext context;
    private final ByteBuffer answer = BufferUtils.createByteBuffer(4 * Long.BYTES);
    private final long answerAddress = MemoryUtil.memAddress(answer);
    private final long getIntegers;
    private final long getIntegersAt;
    private final long getLongsAt;
    private final long getFloats;
    private final long getFloatsAt;
    private final long getAttachment;

    HostCalls(GlContext context, boolean es) {
        this.context = context;
        getIntegers = function("glGetIntegerv");
        getIntegersAt = function("glGetIntegeri_v");
        getLongsAt = function("glGetInteger64i_v");
        getFloats = function("glGetFloatv");
        getFloatsAt = context.functionAddress(es ? "glGetFloati_vOES" : "glGetFloati_v");
        getAttachment = function("glGetFramebufferAttachmentParameteriv");
    }

    /**
     * Checks the host's claim before a binding relies on it.
     *
     * @throws IllegalStateException if no context of this kind is current
     */
    public static void requireCurrent(GlContext context, GlContext.Api api) {
        long getString = context.functionAddress("glGetString");
        String version = getString == 0 ? null : MemoryUtil.memUTF8Safe(JNI.callP(GL_VERSION, getString));
        if (version == null) {
            throw new IllegalStateException("no GL context is current on thread '"
                    + Thread.currentThread().getName() + "'");
        }
        if (version.startsWith("OpenGL ES") != (api == GlContext.Api.OPENGL_ES)) {
            throw new IllegalStateException("the current context is '" + version + "', which is not " + api);
        }
    }

    long function(String name) {
        long address = context.functionAddress(name);
        if (address == 0) throw new IllegalStateException("the host gives no address for " + name);
        return address;
    }

    /** Reads a value into an array, with as many numbers as are asked for. */
    void integers(int name, int index, int[] into, int first, int count) {
        into[first] = integer(name, index);
        for (int i = 1; i < count; i++) into[first + i] = answer.getInt(Integer.BYTES * i);
    }

    int integer(int name) {
        return integer(name, NO_INDEX);
    }

    int integer(int name, int index) {
        if (index == NO_INDEX) {
            JNI.callPV(name, answerAddress, getIntegers);
        } else {
            JNI.callPV(name, index, answerAddress, getIntegersAt);
        }
        return answer.getInt(0);
    }

    long wideInteger(int name, int index) {
        JNI.callPV(name, index, answerAddress, getLongsAt);
        return answer.getLong(0);
    }

    float real(int name, int index, int component) {
        if (index == NO_INDEX) {
            JNI.callPV(name, answerAddress, getFloats);
        } else {
            JNI.callPV(name, index, answerAddress, getFloatsAt);
        }
        return answer.getFloat(Float.BYTES * component);
    }

    int attachment(int target, int point, int name) {
        answer.putInt(0, 0);
        JNI.callPV(target, point, name, answerAddress, getAttachment);
        return answer.getInt(0);
    }

    /** Calls a function whose parameters are all integers, enums or booleans. */
    static void call(long function, int[] a) {
        switch (a.length) {
            case 1 -> JNI.callV(a[0], function);
            case 2 -> JNI.callV(a[0], a[1], function);
            case 3 -> JNI.callV(a[0], a[1], a[2], function);
            case 4 -> JNI.callV(a[0], a[1], a[2], a[3], function);
            case 5 -> JNI.callV(a[0], a[1], a[2], a[3], a[4], function);
            default -> JNI.callV(a[0], a[1], a[2], a[3], a[4], a[5], a[6], function);
        }
    }
}

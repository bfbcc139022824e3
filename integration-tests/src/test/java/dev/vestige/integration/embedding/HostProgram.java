package dev.vestige.integration.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_ES_API;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetProcAddress;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.egl.EGL15.neglInitialize;
import static org.lwjgl.opengl.GL46.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL46.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL46.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL46.GL_NEAREST;
import static org.lwjgl.opengl.GL46.GL_NO_ERROR;
import static org.lwjgl.opengl.GL46.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL46.GL_PACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL46.GL_PACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL46.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL46.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL46.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL46.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL46.GL_RGBA;
import static org.lwjgl.opengl.GL46.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL46.GL_UNSIGNED_BYTE;

import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.testing.picture.Picture;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** A program with a context and a framebuffer of its own. It calls GL by name, and so shares no binding with a device. */
final class HostProgram implements AutoCloseable {
    static final int WIDTH = 96;
    static final int HEIGHT = 80;
    private static final int SURFACELESS = 0x31DD;
    private static final Map<String, Long> ADDRESSES = new HashMap<>();

    enum Kind {
        CORE,
        COMPATIBILITY,
        ES
    }

    final Kind kind;
    final GlContext.Api api;
    private final ByteBuffer answer = BufferUtils.createByteBuffer(4096);
    private final long display;
    private final long context;

    HostProgram(Kind kind) {
        this.kind = kind;
        api = es() ? GlContext.Api.OPENGL_ES : GlContext.Api.OPENGL;
        display = JNI.callPPP(SURFACELESS, 0L, 0L, address("eglGetPlatformDisplayEXT"));
        neglInitialize(display, 0, 0);
        eglBindAPI(es() ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
        int[] version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, kind == Kind.CORE ? 3 : 0, EGL_NONE};
        context = JNI.callPPPPP(display, 0L, 0L, version, address("eglCreateContext"));
        assertThat(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
                .isTrue();
    }

    static long address(String name) {
        return ADDRESSES.computeIfAbsent(name, unknown -> eglGetProcAddress(unknown));
    }

    boolean es() {
        return kind == Kind.ES;
    }

    void gl(String name, int... a) {
        long function = address("gl" + name);
        switch (a.length) {
            case 0 -> JNI.callV(function);
            case 1 -> JNI.callV(a[0], function);
            case 2 -> JNI.callV(a[0], a[1], function);
            case 3 -> JNI.callV(a[0], a[1], a[2], function);
            case 4 -> JNI.callV(a[0], a[1], a[2], a[3], function);
            case 5 -> JNI.callV(a[0], a[1], a[2], a[3], a[4], function);
            default -> JNI.callV(a[0], a[1], a[2], a[3], a[4], a[5], a[6], function);
        }
    }

    int make(String objects) {
        JNI.callPV(1, MemoryUtil.memAddress(answer), address("glGen" + objects));
        return answer.getInt(0);
    }

    int integer(int name) {
        JNI.callPV(name, MemoryUtil.memAddress(answer), address("glGetIntegerv"));
        return answer.getInt(0);
    }

    int error() {
        return JNI.callI(address("glGetError"));
    }

    /** A piece of state as text, at an index unless that is negative; or null if this context has none. */
    @Nullable
    String state(int name, int index) {
        MemoryUtil.memSet(MemoryUtil.memAddress(answer), 0, 16);
        if (index < 0) {
            JNI.callPV(name, MemoryUtil.memAddress(answer), address("glGetFloatv"));
        } else {
            JNI.callPV(name, index, MemoryUtil.memAddress(answer), address("glGetIntegeri_v"));
        }
        int[] bits = new int[4];
        answer.asIntBuffer().get(bits);
        return error() == GL_NO_ERROR ? Arrays.toString(bits) : null;
    }

    /** How many objects of any kind the context has, among the names that a small program reaches. */
    int objects() {
        int count = 0;
        for (String type : "Buffer Texture Sampler Program Framebuffer Renderbuffer VertexArray".split(" ", -1)) {
            long is = address("glIs" + type);
            for (int name = 1; name < 1000; name++) count += JNI.callZ(name, is) ? 1 : 0;
        }
        return count;
    }

    /** Makes a framebuffer, and leaves it bound. */
    int framebuffer(int format, int samples) {
        int colour = make("Renderbuffers");
        gl("BindRenderbuffer", GL_RENDERBUFFER, colour);
        gl("RenderbufferStorageMultisample", GL_RENDERBUFFER, samples, format, WIDTH, HEIGHT);
        int framebuffer = make("Framebuffers");
        gl("BindFramebuffer", GL_FRAMEBUFFER, framebuffer);
        gl("FramebufferRenderbuffer", GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
        return framebuffer;
    }

    /** Fills a rectangle with blue or with yellow, which every encoding stores alike. */
    void fill(int x, int y, int width, int height, boolean blue) {
        gl("Disable", GL_RASTERIZER_DISCARD);
        gl("ColorMask", 1, 1, 1, 1);
        gl("Enable", GL_SCISSOR_TEST);
        gl("Scissor", x, y, width, height);
        JNI.callV(blue ? 0f : 1f, blue ? 0f : 1f, blue ? 1f : 0f, 1f, address("glClearColor"));
        gl("Clear", GL_COLOR_BUFFER_BIT);
    }

    /** The bytes of a framebuffer of this format, from the top. */
    Picture read(int framebuffer, int format) {
        int resolved = framebuffer(format, 0);
        gl("Disable", GL_SCISSOR_TEST);
        gl("BindFramebuffer", GL_READ_FRAMEBUFFER, framebuffer);
        JNI.callV(
                0,
                0,
                WIDTH,
                HEIGHT,
                0,
                0,
                WIDTH,
                HEIGHT,
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST,
                address("glBlitFramebuffer"));
        gl("BindFramebuffer", GL_READ_FRAMEBUFFER, resolved);
        gl("BindBuffer", GL_PIXEL_PACK_BUFFER, 0);
        for (int name : new int[] {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS}) {
            gl("PixelStorei", name, 0);
        }
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * WIDTH * HEIGHT);
        for (int y = 0; y < HEIGHT; y++) {
            long row = MemoryUtil.memAddress(rgba, 4 * WIDTH * y);
            JNI.callPV(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, row, address("glReadPixels"));
        }
        assertThat(error()).isZero();
        return Picture.of(WIDTH, HEIGHT, rgba);
    }

    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
}

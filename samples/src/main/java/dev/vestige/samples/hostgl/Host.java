package dev.vestige.samples.hostgl;

import dev.vestige.rhi.surface.GlContext;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/** Stands for an existing LWJGL program: it knows nothing of Vestige, and leaves its state lying about. */
final class Host implements AutoCloseable {
    private static final int TILE = 40;

    private final boolean es;

    /** Binds LWJGL to the current context. */
    Host(GlContext context, boolean es) {
        this.es = es;
        FunctionProvider functions = name -> context.functionAddress(MemoryUtil.memASCII(MemoryUtil.memAddress(name)));
        if (es) {
            Configuration.OPENGLES_EXPLICIT_INIT.set(true);
            GLES.create(functions);
            GLES.createCapabilities();
            GLES20.glEnable(GLES20.GL_SCISSOR_TEST);
        } else {
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create(functions);
            GL.createCapabilities();
            GL11C.glEnable(GL11C.GL_SCISSOR_TEST);
        }
    }

    /** Draws a chequerboard that slides. */
    void drawBefore(int width, int height, double seconds) {
        if (es) {
            GLES20.glViewport(0, 0, width, height);
        } else {
            GL11C.glViewport(0, 0, width, height);
        }
        fill(0, 0, width, height, 0.10f, 0.25f, 0.35f);
        int shift = (int) (seconds * TILE) % (2 * TILE);
        for (int y = 0; y < height; y += TILE) {
            for (int x = shift - 2 * TILE + y % (2 * TILE); x < width; x += 2 * TILE) {
                fill(x, y, TILE, TILE, 0.15f, 0.35f, 0.45f);
            }
        }
    }

    /** Draws a gauge, trusting that the scissor test is still on. */
    void drawAfter(int width, int height, double seconds) {
        fill(width / 8, height / 5, width * 3 / 4, height / 20, 0.1f, 0.1f, 0.1f);
        fill(width / 8, height / 5, (int) (width * 0.75 * ((0.6 + seconds / 4) % 1)), height / 20, 1, 0.6f, 0);
    }

    private void fill(int x, int y, int width, int height, float red, float green, float blue) {
        if (es) {
            GLES20.glScissor(x, y, width, height);
            GLES20.glClearColor(red, green, blue, 1);
            GLES20.glClear(GLES20.GL_COLOR_BUFFER_BIT);
        } else {
            GL11C.glScissor(x, y, width, height);
            GL11C.glClearColor(red, green, blue, 1);
            GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
        }
    }

    /** Reads the frame before it is swapped, with row 0 at the top. */
    ByteBuffer read(int width, int height) {
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height);
        for (int y = 0; y < height; y++) {
            ByteBuffer row = rgba.slice(4 * width * y, 4 * width);
            if (es) {
                GLES20.glReadPixels(0, height - 1 - y, width, 1, GLES20.GL_RGBA, GLES20.GL_UNSIGNED_BYTE, row);
            } else {
                GL11C.glReadPixels(0, height - 1 - y, width, 1, GL11C.GL_RGBA, GL11C.GL_UNSIGNED_BYTE, row);
            }
        }
        return rgba;
    }

    @Override
    public void close() {
        if (es) {
            GLES.setCapabilities(null);
            GLES.destroy();
        } else {
            GL.setCapabilities(null);
            GL.destroy();
        }
    }
}

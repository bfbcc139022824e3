package dev.vestige.rhi.gl.core.internal.pipeline;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_WRITE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAP_COHERENT_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAP_PERSISTENT_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAP_WRITE_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNIFORM_BUFFER;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.state.VertexInput;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/**
 * Push constants in buffers that stay mapped, which costs a driver less than a call that sets uniforms. Each frame
 * in flight has its own buffer, so that no fence is ever needed inside a pass.
 */
public final class PushRing {
    static final int VECTOR_BYTES = 16;

    private static final int FIRST_BYTES = 1 << 16;
    private static final int MOST_BYTES = 1 << 24;
    private static final int ACCESS = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;

    private final Session session;
    private final int alignment;
    private final Page[] pages;
    private Page page;
    private int frame;
    private int used;

    private record Page(int name, ByteBuffer bytes) {}

    /** Takes how many frames there are at most, with the one being recorded. */
    public PushRing(Session session, int alignment, int frames) {
        this.session = session;
        this.alignment = alignment;
        page = new Page(0, ByteBuffer.allocate(0));
        pages = new Page[frames];
        Arrays.fill(pages, page);
    }

    /** Moves to the buffer of the oldest frame, which the GPU has finished. */
    public void nextFrame() {
        frame = (frame + 1) % pages.length;
        page = pages[frame];
        used = 0;
    }

    /** Stores constants and binds them as a block. */
    void pushBlock(ByteBuffer constants, int size) {
        used = (used + alignment - 1) & -alignment;
        int offset = store(constants, size);
        session.state().bindings().block(GL_UNIFORM_BUFFER, DriverReport.PUSH_BLOCK, page.name, offset, size);
    }

    /**
     * Stores constants for attributes to read, and returns the base instance that finds them.
     *
     * @param pointed whether the attributes still point where the last call left them
     */
    int pushAttributes(ByteBuffer constants, VertexInput.Attribute[] attributes, boolean pointed) {
        int offset = store(constants, attributes.length * VECTOR_BYTES);
        if (!pointed || offset == 0) {
            for (VertexInput.Attribute attribute : attributes) {
                session.state().vertices().source(attribute, page.name, 0);
            }
        }
        return offset / VECTOR_BYTES;
    }

    private int store(ByteBuffer constants, int size) {
        if (used + size > page.bytes.capacity()) {
            replacePage();
        }
        page.bytes.put(used, constants, 0, size);
        used += size;
        return used - size;
    }

    /** GL keeps the full buffer for as long as earlier draws read it. */
    private void replacePage() {
        Gl gl = session.enter();
        int size = Math.min(MOST_BYTES, Math.max(FIRST_BYTES, 2 * page.bytes.capacity()));
        int name = gl.genBuffer();
        gl.bindBuffer(GL_COPY_WRITE_BUFFER, name);
        session.messages().collect();
        gl.bufferStorage(GL_COPY_WRITE_BUFFER, size, ACCESS);
        long address = gl.mapBufferRange(GL_COPY_WRITE_BUFFER, 0, size, ACCESS);
        session.state().vertices().deleteBuffer(address == 0 ? name : page.name);
        if (address == 0) {
            throw session.failure(size + " bytes of push constants");
        }
        page = new Page(name, MemoryUtil.memByteBuffer(address, size));
        pages[frame] = page;
        used = 0;
    }

    void delete() {
        for (Page each : pages) session.state().vertices().deleteBuffer(each.name);
    }
}

package dev.vestige.rhi.gl.core.internal.transfer;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_READ_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_WRITE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAP_UNSYNCHRONIZED_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAP_WRITE_BIT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_STREAM_DRAW;

import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.resource.GlBuffer;
import org.lwjgl.system.MemoryUtil;

/** Writes and copies buffers without waiting for the draws that still read them. */
public final class BufferTransfers {
    /** Drivers put a write this small into the command stream itself. */
    private static final int INLINE_BYTES = 256;

    private static final int STAGING_BYTES = 1 << 21;
    private static final int ALIGNMENT = 64;

    private final Session session;
    private int staging;
    private int staged = STAGING_BYTES;

    public BufferTransfers(Session session) {
        this.session = session;
    }

    public void write(GlBuffer buffer, int offset, long data, int size) {
        Gl gl = session.enter();
        gl.bindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
        // A driver gives a buffer that is replaced whole new memory, if the old is in use.
        if (size <= INLINE_BYTES || size == buffer.capacity()) {
            gl.bufferSubData(GL_COPY_WRITE_BUFFER, offset, size, data);
            return;
        }
        if (staging == 0) {
            staging = gl.genBuffer();
        }
        gl.bindBuffer(GL_COPY_READ_BUFFER, staging);
        for (long done = 0; done < size; done += STAGING_BYTES) {
            int part = (int) Math.min(STAGING_BYTES, size - done);
            gl.copyBufferSubData(
                    GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, stage(gl, data + done, part), offset + done, part);
        }
    }

    /** Appends to the staging buffer. When it is full it gets new memory, so no byte that the GPU may read is touched. */
    private int stage(Gl gl, long data, int size) {
        if (staged + size > STAGING_BYTES) {
            gl.bufferData(GL_COPY_READ_BUFFER, STAGING_BYTES, 0, GL_STREAM_DRAW);
            staged = 0;
        }
        int start = staged;
        long mapped = gl.mapBufferRange(GL_COPY_READ_BUFFER, start, size, GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
        if (mapped == 0) {
            staged = STAGING_BYTES;
            throw session.failure("staging " + size + " bytes");
        }
        MemoryUtil.memCopy(data, mapped, size);
        gl.unmapBuffer(GL_COPY_READ_BUFFER);
        staged = (start + size + ALIGNMENT - 1) & -ALIGNMENT;
        return start;
    }

    public void copy(GlBuffer source, int sourceOffset, GlBuffer destination, int destinationOffset, int size) {
        Gl gl = session.enter();
        gl.bindBuffer(GL_COPY_READ_BUFFER, source.name());
        gl.bindBuffer(GL_COPY_WRITE_BUFFER, destination.name());
        gl.copyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, sourceOffset, destinationOffset, size);
    }

    public Readback read(GlBuffer buffer, int offset, int size) {
        GlBuffer copy = GlReadback.bufferFor(session, buffer, size);
        copy(buffer, offset, copy, 0, size);
        return new GlReadback(session, copy, null);
    }

    public void delete() {
        session.enter().deleteBuffer(staging);
    }
}

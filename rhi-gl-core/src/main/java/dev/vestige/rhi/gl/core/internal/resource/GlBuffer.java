package dev.vestige.rhi.gl.core.internal.resource;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_WRITE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DYNAMIC_DRAW;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;

/** A buffer object. */
public final class GlBuffer extends GlResource implements Buffer {
    private final BufferDescriptor descriptor;
    private final int name;
    private final int capacity;

    public GlBuffer(Session session, BufferDescriptor descriptor) {
        this(session, descriptor, GL_DYNAMIC_DRAW);
    }

    /** Takes GL's hint of how it will be used. */
    public GlBuffer(Session session, BufferDescriptor descriptor, int hint) {
        super(session, descriptor.label());
        this.descriptor = descriptor;
        int size = descriptor.size();
        capacity = descriptor.usages().contains(BufferUsage.UNIFORM) ? Math.max(size, padBlock(size)) : size;
        Gl gl = session.enter();
        name = gl.genBuffer();
        gl.bindBuffer(GL_COPY_WRITE_BUFFER, name);
        session.messages().collect();
        gl.bufferData(GL_COPY_WRITE_BUFFER, capacity, 0, hint);
        checkAllocation("buffer '" + label() + "' of " + size + " bytes");
        session.messages().label(GL_BUFFER, name, label());
    }

    /** GL counts the padding after a uniform block's last member as part of the block. */
    public static int padBlock(int size) {
        return (size + 15) & -16;
    }

    public int name() {
        return name;
    }

    /** The bytes that GL holds for it. */
    public int capacity() {
        return capacity;
    }

    @Override
    public BufferDescriptor descriptor() {
        return descriptor;
    }

    @Override
    protected void delete(Gl gl) {
        session.state().vertices().deleteBuffer(name);
    }
}

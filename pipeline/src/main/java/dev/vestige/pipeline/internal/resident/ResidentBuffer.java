package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.scene.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A buffer whose contents never change. */
public final class ResidentBuffer extends Resident {
    private final Buffer buffer;

    private ResidentBuffer(Object key, Buffer buffer) {
        super(key, List.of());
        this.buffer = buffer;
    }

    /** Memory to fill, for {@link #upload}. */
    static ByteBuffer staging(String label, long size) {
        if (size > Integer.MAX_VALUE) {
            throw new OutOfDeviceMemoryException(
                    label + " need " + size + " bytes, and a buffer holds at most " + Integer.MAX_VALUE);
        }
        return ByteBuffer.allocate((int) size).order(ByteOrder.nativeOrder());
    }

    static ResidentBuffer upload(Residents residents, Object key, String label, BufferUsage usage, ByteBuffer data) {
        Device device = residents.device();
        ResidentBuffer made = residents.add(
                new ResidentBuffer(key, device.createBuffer(BufferDescriptor.of(label, data.remaining(), usage))));
        device.commands().writeBuffer(made.buffer, 0, data);
        return made;
    }

    /** The vertex stream that a hook gives for a mesh. */
    public static ResidentBuffer stream(Residents residents, MaterialHook hook, Mesh mesh) {
        Function<Mesh, FloatBuffer> source = Objects.requireNonNull(hook.vertexStream());
        List<Object> key = List.of(source, mesh);
        ResidentBuffer found = residents.find(key, ResidentBuffer.class);
        if (found != null) {
            return found;
        }
        FloatBuffer values = source.apply(mesh).duplicate();
        if (values.remaining() != 4L * mesh.vertexCount()) {
            throw new IllegalArgumentException("hook '" + hook.name() + "' gave " + values.remaining() + " floats for "
                    + mesh + ", not 4 for each vertex");
        }
        String label = hook.name() + " values of " + mesh;
        ByteBuffer data = staging(label, 4L * values.remaining());
        data.asFloatBuffer().put(values);
        return upload(residents, key, label, BufferUsage.VERTEX, data);
    }

    public Buffer buffer() {
        return buffer;
    }

    @Override
    protected void free() {
        buffer.close();
    }
}

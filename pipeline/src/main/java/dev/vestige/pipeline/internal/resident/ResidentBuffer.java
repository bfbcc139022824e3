package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.feature.MaterialHook;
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

/** A buffer that is freed with the last resident that needs it. */
public final class ResidentBuffer extends Resident {
    private final Buffer buffer;

    private ResidentBuffer(Object key, Buffer buffer) {
        super(key, List.of());
        this.buffer = buffer;
    }

    /** Makes one that is yet to be written. */
    private static ResidentBuffer create(Residents residents, Object key, String label, BufferUsage usage, long size) {
        if (size > Integer.MAX_VALUE) {
            throw new OutOfDeviceMemoryException(
                    label + " need " + size + " bytes, and a buffer holds at most " + Integer.MAX_VALUE);
        }
        BufferDescriptor descriptor = BufferDescriptor.of(label, (int) size, usage);
        return residents.add(new ResidentBuffer(key, residents.device().createBuffer(descriptor)));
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
        ResidentBuffer made = create(residents, key, label, BufferUsage.VERTEX, 4L * values.remaining());
        ByteBuffer data = ByteBuffer.allocate(4 * values.remaining()).order(ByteOrder.nativeOrder());
        data.asFloatBuffer().put(values);
        residents.device().commands().writeBuffer(made.buffer, 0, data);
        return made;
    }

    public Buffer buffer() {
        return buffer;
    }

    @Override
    protected void free() {
        buffer.close();
    }
}

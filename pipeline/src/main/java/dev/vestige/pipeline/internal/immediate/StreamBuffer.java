package dev.vestige.pipeline.internal.immediate;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A buffer on the device that is filled anew in every frame. It is made when first needed, and grows. */
public final class StreamBuffer implements AutoCloseable {
    private final Device device;
    private final String label;
    private final BufferUsage usage;
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private IntBuffer ints = bytes.asIntBuffer();
    private @Nullable Buffer buffer;

    public StreamBuffer(Device device, String label, BufferUsage usage) {
        this.device = device;
        this.label = label;
        this.usage = usage;
    }

    /** Replaces the contents, outside any pass. */
    public void upload(Words words) {
        if (words.size() == 0) {
            return;
        }
        if (buffer == null || words.size() > ints.capacity()) {
            close();
            bytes = ByteBuffer.allocateDirect(Integer.BYTES * words.values.length)
                    .order(ByteOrder.nativeOrder());
            ints = bytes.asIntBuffer();
            buffer = device.createBuffer(BufferDescriptor.of(label, bytes.capacity(), usage));
        }
        ints.put(0, words.values, 0, words.size());
        device.commands().writeBuffer(buffer, 0, bytes.limit(Integer.BYTES * words.size()));
    }

    /** The buffer, once something has been uploaded. */
    public Buffer buffer() {
        return Objects.requireNonNull(buffer);
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
    }
}

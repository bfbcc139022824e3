package dev.vestige.features.decal.decals;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A buffer on the device that is filled from its start, and then added to. It is made when first needed. */
final class GrowingBuffer implements AutoCloseable {
    private final Device device;
    private final String label;
    private final BufferUsage usage;
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private @Nullable Buffer buffer;
    private int sent;

    GrowingBuffer(Device device, String label, BufferUsage usage) {
        this.device = device;
        this.label = label;
        this.usage = usage;
    }

    /** Forgets the contents, and returns {@link #bytes} with room for at least so many. */
    ByteBuffer restart(int room) {
        if (room > bytes.capacity()) {
            int size = 2 * Integer.highestOneBit(room - 1);
            ByteBuffer staging = ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
            Buffer larger = device.createBuffer(BufferDescriptor.of(label, size, usage));
            close();
            buffer = larger;
            bytes = staging;
        }
        sent = 0;
        return bytes.clear();
    }

    /** Where to put more. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** Uploads what has been put since the last call, outside any pass. */
    void send() {
        int end = bytes.position();
        if (end == sent) return;
        device.commands().writeBuffer(buffer(), sent, bytes.limit(end).position(sent));
        bytes.clear().position(end);
        sent = end;
    }

    Buffer buffer() {
        return Objects.requireNonNull(buffer);
    }

    @Override
    public void close() {
        if (buffer != null) buffer.close();
    }
}

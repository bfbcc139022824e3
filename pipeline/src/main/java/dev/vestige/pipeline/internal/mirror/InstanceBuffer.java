package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.internal.immediate.KeyedSlots;
import dev.vestige.pipeline.internal.variant.SurfacePipelines;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A queue's instance records in the order drawn. Only the span that differs from the last frame's is uploaded. */
final class InstanceBuffer implements AutoCloseable {
    private static final int RECORD_BYTES = Integer.BYTES * Mirror.INSTANCE_INTS;

    private final Device device;
    private final String label;
    private int[] wanted = {};
    private int[] stored = {};
    private int storedInts;
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private IntBuffer ints = bytes.asIntBuffer();
    private @Nullable Buffer buffer;

    InstanceBuffer(Device device, String label) {
        this.device = device;
        this.label = label;
    }

    void store(KeyedSlots order, int[] records) {
        int length = order.size * Mirror.INSTANCE_INTS;
        if (length > wanted.length) {
            grow(order.slots.length);
        }
        gather(order.slots, order.size, records, wanted);
        int from = Arrays.mismatch(wanted, 0, length, stored, 0, Math.min(length, storedInts));
        if (from < 0) {
            return;
        }
        int to = length;
        while (to <= storedInts && wanted[to - 1] == stored[to - 1]) {
            to--;
        }
        ints.put(0, wanted, from, to - from);
        device.commands()
                .writeBuffer(
                        Objects.requireNonNull(buffer), Integer.BYTES * from, bytes.limit(Integer.BYTES * (to - from)));
        int[] spare = stored;
        stored = wanted;
        wanted = spare;
        storedInts = length;
    }

    private static void gather(int[] slots, int count, int[] records, int[] into) {
        for (int i = 0; i < count; i++) {
            int from = Mirror.INSTANCE_INTS * slots[i];
            int to = Mirror.INSTANCE_INTS * i;
            into[to] = records[from];
            into[to + 1] = records[from + 1];
            into[to + 2] = records[from + 2];
            into[to + 3] = records[from + 3];
        }
    }

    private void grow(int capacity) {
        Buffer larger = device.createBuffer(BufferDescriptor.of(label, capacity * RECORD_BYTES, BufferUsage.VERTEX));
        close();
        buffer = larger;
        bytes = ByteBuffer.allocateDirect(capacity * RECORD_BYTES).order(ByteOrder.nativeOrder());
        ints = bytes.asIntBuffer();
        stored = new int[capacity * Mirror.INSTANCE_INTS];
        wanted = new int[stored.length];
        storedInts = 0;
    }

    /** Makes a record the first instance of the next draw. */
    void bind(Commands commands, int first) {
        commands.setVertexBuffer(SurfacePipelines.INSTANCE_SLOT, Objects.requireNonNull(buffer), first * RECORD_BYTES);
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
        }
    }
}

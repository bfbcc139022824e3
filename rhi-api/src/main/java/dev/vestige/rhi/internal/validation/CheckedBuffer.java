package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import org.jspecify.annotations.Nullable;

/** A buffer, and the rules of making and addressing one. */
final class CheckedBuffer extends Checked<Buffer, BufferDescriptor> implements Buffer {
    private static final String KIND = "buffer";

    final int size;
    /** A copy of its bytes, kept by full validation for a buffer of indices that no shader can write. */
    final @Nullable IndexMirror mirror;

    private final int usageBits;

    private CheckedBuffer(Guard guard, Buffer raw, BufferDescriptor descriptor) {
        super(guard, raw, KIND, descriptor.label(), descriptor);
        size = descriptor.size();
        int bits = 0;
        for (BufferUsage usage : descriptor.usages()) {
            bits |= 1 << usage.ordinal();
        }
        usageBits = bits;
        mirror = guard.full && has(BufferUsage.INDEX) && !has(BufferUsage.STORAGE) ? new IndexMirror(size) : null;
    }

    static CheckedBuffer create(Guard guard, Device backend, BufferDescriptor descriptor) {
        String subject = Require.name(KIND, descriptor.label());
        Require.atLeast(subject, "the size", descriptor.size(), 1);
        if (descriptor.usages().contains(BufferUsage.STORAGE)) {
            Require.capability(guard.capabilities, Capability.COMPUTE, subject);
        }
        return new CheckedBuffer(guard, backend.createBuffer(descriptor), descriptor);
    }

    @Override
    long bytes() {
        return size;
    }

    static CheckedBuffer of(Guard guard, Buffer buffer) {
        return (CheckedBuffer) guard.own(buffer);
    }

    private boolean has(BufferUsage usage) {
        return (usageBits & (1 << usage.ordinal())) != 0;
    }

    void requireUsage(BufferUsage usage) {
        if (!has(usage)) {
            Require.usage(this, descriptor().usages(), usage);
        }
    }

    void requireRange(long offset, int length) {
        if (offset < 0 || length < 0 || offset + length > size) {
            throw Require.broken(
                    Rule.BUFFER_RANGE, this, length + " bytes from offset " + offset + " are not inside its " + size);
        }
    }
}

package dev.vestige.rhi.resource;

import java.util.Set;

/**
 * Describes a {@link Buffer}.
 *
 * @param label the name for messages
 * @param size the length in bytes
 * @param usages what it may be bound as
 */
public record BufferDescriptor(String label, int size, Set<BufferUsage> usages) {
    /** Copies the usages. */
    public BufferDescriptor {
        usages = Set.copyOf(usages);
    }

    /** A buffer of {@code size} bytes. */
    public static BufferDescriptor of(String label, int size, BufferUsage... usages) {
        return new BufferDescriptor(label, size, Set.of(usages));
    }
}

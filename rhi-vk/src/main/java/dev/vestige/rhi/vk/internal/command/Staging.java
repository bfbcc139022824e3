package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.Memory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Mapped memory that uploads pass through. A chunk serves one submission at a time, and is freed once it lies idle. */
public final class Staging implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 20;
    private static final int IDLE_SUBMISSIONS = 64;

    /** A multiple of every texel's size. */
    private static final int ALIGNMENT = 16;

    private static final class Chunk {
        final Memory.Block block;
        final long capacity;
        long used;
        long serial;

        Chunk(Memory.Block block, long capacity) {
            this.block = block;
            this.capacity = capacity;
        }
    }

    private final Frames frames;
    private final Memory memory;
    private final List<Chunk> chunks = new ArrayList<>();
    private long buffer;

    public Staging(Frames frames, Memory memory) {
        this.frames = frames;
        this.memory = memory;
    }

    /** Copies bytes in, and gives their offset in {@link #buffer}. */
    long put(ByteBuffer data, int size) {
        Chunk chunk = chunkWithRoomFor(size);
        long offset = chunk.used;
        memCopy(memAddress(data), chunk.block.address() + offset, size);
        chunk.used += roundUp(size, ALIGNMENT);
        buffer = chunk.block.handle();
        return offset;
    }

    /** The buffer that the last bytes were put in. */
    long buffer() {
        return buffer;
    }

    /** Takes the smallest free chunk that will do, so that one made for a large upload is not kept alive by small ones. */
    private Chunk chunkWithRoomFor(int size) {
        Chunk best = null;
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            if (chunk.serial == frames.recording() && chunk.capacity - chunk.used >= size) {
                return chunk;
            }
            if (chunk.serial <= frames.retired()
                    && chunk.capacity >= size
                    && chunk.capacity <= 2 * roundUp(size, CHUNK_BYTES)
                    && (best == null || chunk.capacity < best.capacity)) {
                best = chunk;
            }
        }
        if (best == null) {
            long capacity = roundUp(size, CHUNK_BYTES);
            best = new Chunk(
                    memory.buffer("staging", capacity, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Memory.Access.HOST_WRITES),
                    capacity);
            chunks.add(best);
        }
        best.serial = frames.recording();
        best.used = 0;
        return best;
    }

    private static long roundUp(long size, int unit) {
        return (size + unit - 1) / unit * unit;
    }

    /** Frees the chunks that no recent submission has used. */
    public void trim() {
        for (int i = chunks.size() - 1; i >= 0; i--) {
            if (chunks.get(i).serial < frames.retired() - IDLE_SUBMISSIONS) {
                memory.destroyBuffer(chunks.remove(i).block);
            }
        }
    }

    @Override
    public void close() {
        for (Chunk chunk : chunks) {
            memory.destroyBuffer(chunk.block);
        }
    }
}

package dev.vestige.features.decal.wound;

import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.BitSet;

/** A texture that holds runs of texels. A run is part of one row or else whole rows, so that it takes one upload. */
final class Table implements AutoCloseable {
    static final int WIDTH = 2048;
    static final int NO_ROOM = -1;

    private static final int GRAIN = 128;
    private static final int TEXEL_BYTES = 16;

    final Target target;
    final int rows;

    private final Device device;
    private final Texture texture;
    private final BitSet taken = new BitSet();
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);

    Table(Device device, int rows) {
        this.device = device;
        this.rows = rows;
        texture = device.createTexture(
                TextureDescriptor.of("wound-table", Format.RGBA32F, WIDTH, rows, TextureUsage.SAMPLED));
        target = Target.persistent("wound-table", texture).withSampler(SamplerDescriptor.nearest("wound-table"));
    }

    /** The length of a run that holds so many texels. */
    static int roomFor(int texels) {
        return texels > WIDTH
                ? (texels + WIDTH - 1) / WIDTH * WIDTH
                : Math.max(GRAIN, Integer.highestOneBit(2 * texels - 1));
    }

    /** Takes a run of a length that {@link #roomFor} gave, and returns its first texel or {@link #NO_ROOM}. */
    int take(int room) {
        int grains = room / GRAIN;
        int step = Math.min(room, WIDTH) / GRAIN;
        for (int at = taken.nextClearBit(0) / step * step; (at + grains) * GRAIN <= rows * WIDTH; at += step) {
            int next = taken.nextSetBit(at);
            if (next < 0 || next >= at + grains) {
                taken.set(at, at + grains);
                return at * GRAIN;
            }
        }
        return NO_ROOM;
    }

    void free(int first, int room) {
        taken.clear(first / GRAIN, (first + room) / GRAIN);
    }

    /** Zeros to write a run's texels over, before {@link #upload}. */
    FloatBuffer begin(int texels) {
        int bytes = TEXEL_BYTES * (texels > WIDTH ? roomFor(texels) : texels);
        if (staging.capacity() < bytes) {
            staging = ByteBuffer.allocateDirect(2 * bytes).order(ByteOrder.nativeOrder());
        }
        staging.clear().limit(bytes);
        for (int at = 0; at < bytes; at += Long.BYTES) staging.putLong(at, 0);
        return staging.asFloatBuffer();
    }

    void upload(int first) {
        int texels = staging.remaining() / TEXEL_BYTES;
        int width = Math.min(texels, WIDTH);
        device.commands()
                .writeTexture(texture, new TextureRegion(first % WIDTH, first / WIDTH, width, texels / width), staging);
    }

    @Override
    public void close() {
        texture.close();
    }
}

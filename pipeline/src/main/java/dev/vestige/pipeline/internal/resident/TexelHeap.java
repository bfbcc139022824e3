package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The data texture that shaders read transforms, materials, joints and morphs from: an array of {@code vec4}, folded into
 * rows. It stands in for a storage buffer, which the oldest APIs lack.
 */
public final class TexelHeap implements AutoCloseable {
    public static final int WIDTH = Limit.TEXTURE_SIZE.floor();

    static final int TEXEL_BYTES = 16;

    /** Some records hold a texel's index as a float, which is exact up to here. */
    private static final int MOST_TEXELS = 1 << 24;

    private final Device device;
    private final int mostRows;
    private final Ranges ranges = new Ranges();
    private final TextureRegion region = new TextureRegion(0, 0, 0, 0);
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private FloatBuffer floats = bytes.asFloatBuffer();
    private final BitSet changedRows = new BitSet(MOST_TEXELS / WIDTH);
    private int[] changedFrom = {};
    private int[] changedTo = {};
    private @Nullable Texture texture;

    TexelHeap(Device device) {
        this.device = device;
        mostRows = Math.min(device.capabilities().limit(Limit.TEXTURE_SIZE), MOST_TEXELS / WIDTH);
        resize(2);
    }

    /** Returns the first of a new run of texels, whose contents are undefined. */
    public int allocate(long texels) {
        int first = ranges.take(texels, mostRows * WIDTH);
        if (first < 0) {
            throw new OutOfDeviceMemoryException("transforms, materials, joints and morph targets need "
                    + (ranges.end() + texels) + " texels, and the renderer holds at most " + mostRows * WIDTH);
        }
        int needed = (ranges.end() + WIDTH - 1) / WIDTH;
        if (needed > rows()) {
            resize(Math.min(Math.max(needed, rows() * 2), mostRows));
        }
        return first;
    }

    public void free(int first, int texels) {
        ranges.give(first, texels);
    }

    public void set(int texel, float x, float y, float z, float w) {
        floats.put(4 * texel, x).put(4 * texel + 1, y).put(4 * texel + 2, z).put(4 * texel + 3, w);
        markChanged(texel, texel + 1);
    }

    /** Copies floats, four to a texel. */
    public void set(int first, float[] values, int offset, int length) {
        floats.put(4 * first, values, offset, length);
        markChanged(first, first + length / 4);
    }

    private void markChanged(int first, int end) {
        for (int row = first / WIDTH; row * WIDTH < end; row++) {
            int from = Math.max(first - row * WIDTH, 0);
            changedRows.set(row);
            changedFrom[row] = changedTo[row] == 0 ? from : Math.min(changedFrom[row], from);
            changedTo[row] = Math.max(changedTo[row], Math.min(end - row * WIDTH, WIDTH));
        }
    }

    /** Uploads the changed span of each row, and returns the texture, which is a new one after the heap has grown. */
    public Texture upload() {
        Texture current = texture;
        if (current == null || current.descriptor().height() * WIDTH < ranges.end()) {
            current = replaceTexture();
        }
        int height = current.descriptor().height();
        int row = changedRows.nextSetBit(0);
        while (row >= 0 && row < height) {
            int next = row + 1;
            while (next < height && isAllChanged(row) && isAllChanged(next)) {
                next++;
            }
            if (changedTo[row] > 0) {
                uploadRows(current, row, next);
            }
            changedRows.clear(row, next);
            row = changedRows.nextSetBit(next);
        }
        return current;
    }

    /** Makes a texture with every row, and gives it what the last one had: by a copy on the device, if it can. */
    private Texture replaceTexture() {
        Texture larger = device.createTexture(
                TextureDescriptor.of("records", Format.RGBA32F, WIDTH, rows(), TextureUsage.SAMPLED));
        Texture old = texture;
        texture = larger;
        if (old != null) {
            try (old) {
                region.rectangle(0, 0, WIDTH, old.descriptor().height());
                if (device.capabilities().supports(Format.RGBA32F, FormatSupport.RENDER)) {
                    device.commands().copyTexture(old, region, larger, region);
                } else {
                    markChanged(0, WIDTH * region.height());
                }
            }
        }
        return larger;
    }

    private void uploadRows(Texture to, int row, int endRow) {
        bytes.limit(((endRow - 1) * WIDTH + changedTo[row]) * TEXEL_BYTES);
        bytes.position((row * WIDTH + changedFrom[row]) * TEXEL_BYTES);
        region.rectangle(changedFrom[row], row, changedTo[row] - changedFrom[row], endRow - row);
        device.commands().writeTexture(to, region, bytes);
        Arrays.fill(changedTo, row, endRow, 0);
    }

    private boolean isAllChanged(int row) {
        return changedTo[row] - changedFrom[row] == WIDTH;
    }

    private int rows() {
        return changedTo.length;
    }

    private void resize(int rows) {
        ByteBuffer larger =
                ByteBuffer.allocateDirect(rows * WIDTH * TEXEL_BYTES).order(ByteOrder.nativeOrder());
        bytes = larger.put(bytes.clear()).clear();
        floats = bytes.asFloatBuffer();
        changedFrom = Arrays.copyOf(changedFrom, rows);
        changedTo = Arrays.copyOf(changedTo, rows);
    }

    @Override
    public void close() {
        if (texture != null) {
            texture.close();
        }
    }
}

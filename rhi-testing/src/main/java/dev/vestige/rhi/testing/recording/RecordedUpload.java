package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A write to a buffer or a texture.
 *
 * @param target what was written to
 * @param offset the first byte of a buffer; 0 for a texture
 * @param region the region of a texture; null for a buffer
 * @param data a copy of the bytes: read-only, in native order
 */
public record RecordedUpload(
        Resource target, int offset, @Nullable TextureRegion region, ByteBuffer data) {
    /** The target's label. */
    public String label() {
        return target.label();
    }

    /** How many bytes were written. */
    public int size() {
        return data.capacity();
    }

    @Override
    public String toString() {
        return size() + " bytes to '" + label() + "', " + (region == null ? "from " + offset : region);
    }
}

package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Fault;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A file's JSON text and, in a GLB file, its binary chunk. The content tells which it is, not the name. */
record Container(ByteBuffer json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BIN = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    static Container open(byte[] bytes) {
        if (bytes.length == 0) throw new Fault("the file is empty");
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.length >= Integer.BYTES && file.getInt(0) == MAGIC ? glb(file) : new Container(file, null);
    }

    private static Container glb(ByteBuffer file) {
        require(file, HEADER_BYTES, "GLB header");
        int version = file.getInt(4);
        if (version != 2) throw new Fault("GLB header: version " + version + " is not supported, only 2");
        long length = Integer.toUnsignedLong(file.getInt(8));
        require(file, length, "GLB header");
        file.limit((int) length);

        ByteBuffer json = chunk(file, HEADER_BYTES, "GLB chunk 0");
        if (file.getInt(HEADER_BYTES + 4) != JSON) throw new Fault("GLB chunk 0: must be the JSON chunk");
        int next = HEADER_BYTES + CHUNK_HEADER_BYTES + json.limit();
        // Some exporters pad the text with zeros instead of spaces.
        while (json.limit() > 0 && json.get(json.limit() - 1) == 0) json.limit(json.limit() - 1);

        // The binary chunk can only be the second; chunks of other types belong to extensions.
        boolean hasBinary = file.limit() - next >= CHUNK_HEADER_BYTES && file.getInt(next + 4) == BIN;
        return new Container(json, hasBinary ? chunk(file, next, "GLB chunk 1") : null);
    }

    private static ByteBuffer chunk(ByteBuffer file, int offset, String place) {
        int start = offset + CHUNK_HEADER_BYTES;
        require(file, start, place);
        long length = Integer.toUnsignedLong(file.getInt(offset));
        require(file, start + length, place);
        return file.slice(start, (int) length);
    }

    private static void require(ByteBuffer file, long length, String place) {
        if (length > file.limit()) {
            throw new Fault("truncated: needs " + length + " bytes, but the file has " + file.limit()).at(place);
        }
    }
}

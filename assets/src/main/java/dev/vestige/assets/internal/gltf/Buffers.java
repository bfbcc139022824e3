package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.Resolver;
import dev.vestige.assets.internal.Budget;
import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Input;
import dev.vestige.assets.internal.Limit;
import dev.vestige.assets.internal.NativeLibrary;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A model's bytes: its buffers, each read when first needed, their views, and whatever else a URI names. */
final class Buffers {
    private final Json buffers;
    private final @Nullable ByteBuffer glbChunk;
    private final URI address;
    private final Resolver resolver;
    private final Budget budget;
    private final @Nullable ByteBuffer[] loaded;
    private final Map<Integer, ByteBuffer> expanded = new HashMap<>();

    Buffers(Json root, @Nullable ByteBuffer glbChunk, URI address, Resolver resolver, Budget budget) {
        this.buffers = root.get("buffers");
        this.glbChunk = glbChunk;
        this.address = address;
        this.resolver = resolver;
        this.budget = budget;
        this.loaded = new ByteBuffer[buffers.size()];
    }

    /** The bytes of an entry of {@code bufferViews}, little-endian. */
    ByteBuffer view(Json view) {
        Json meshopt = MeshoptView.extensionOf(view);
        if (!meshopt.isPresent() || (hasPlainCopy(view) && !NativeLibrary.MESHOPTIMIZER.loads())) return range(view);
        return expanded.computeIfAbsent(view.index(), index -> new MeshoptView(meshopt).decode(range(meshopt), budget))
                .duplicate()
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A compressed view's own buffer is usually only a length, with no data. */
    private boolean hasPlainCopy(Json view) {
        Json buffer = view.get("buffer");
        return buffer.integer(buffers.size()) < buffers.size()
                && buffer.in(buffers).get("uri").isPresent();
    }

    private ByteBuffer range(Json view) {
        Json buffer = view.get("buffer").in(buffers);
        ByteBuffer bytes = loaded[buffer.index()];
        if (bytes == null) {
            bytes = load(buffer);
            loaded[buffer.index()] = bytes;
        }
        int offset = view.get("byteOffset").integer(0);
        int length = view.get("byteLength").integer();
        long end = (long) offset + length;
        if (end > bytes.limit()) {
            throw view.fault("ends at byte " + end + ", but " + buffer.place() + " has " + bytes.limit());
        }
        return bytes.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    ByteBuffer fetch(Json uri) {
        String text = uri.text();
        boolean embedded = Uris.isData(text);
        try {
            byte[] bytes = embedded ? Uris.data(text) : Input.read(Uris.resolve(address, text), resolver);
            Limit.READ_BYTES.check(budget.add(Limit.READ_BYTES, bytes.length));
            return ByteBuffer.wrap(bytes);
        } catch (Fault fault) {
            throw fault.at(embedded ? "" : "cannot read " + uri.quote()).at(uri.place());
        }
    }

    private ByteBuffer load(Json buffer) {
        int length = buffer.get("byteLength").integer();
        Json uri = buffer.get("uri");
        ByteBuffer bytes = !uri.isPresent() && buffer.index() == 0 && glbChunk != null ? glbChunk : fetch(uri);
        if (bytes.limit() < length) {
            String source = !uri.isPresent() ? "the GLB chunk" : Uris.isData(uri.text()) ? "its data URI" : uri.quote();
            throw buffer.fault("truncated: byteLength is " + length + ", but " + source + " has " + bytes.limit());
        }
        return bytes.slice(0, length);
    }
}

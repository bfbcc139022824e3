package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Budget;
import dev.vestige.assets.internal.Limit;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Decodes accessors, however they are stored, into packed arrays. */
final class Accessors {
    private final Json accessors;
    private final Json views;
    private final Buffers buffers;
    private final Budget budget;
    private final @Nullable Values[] decoded;

    Accessors(Json root, Buffers buffers, Budget budget) {
        this.accessors = root.get("accessors");
        this.views = root.get("bufferViews");
        this.buffers = buffers;
        this.budget = budget;
        this.decoded = new Values[accessors.size()];
    }

    Json named(Json reference) {
        return reference.in(accessors);
    }

    /** The bytes of the buffer view that a reference names. */
    ByteBuffer view(Json reference) {
        return buffers.view(reference.in(views));
    }

    /** Gives an accessor the numbers that a compressed primitive holds for it. */
    void fill(Json accessor, Values values) {
        decoded[accessor.index()] = finite(accessor, values);
    }

    /** The finite numbers of the accessor that a reference names, decoded only once. */
    Values numbers(Json reference, ElementType... valid) {
        Json accessor = reference.in(accessors);
        ElementType type = ElementType.of(accessor, reference, valid);
        Values values = decoded[accessor.index()];
        if (values == null) {
            values = decode(accessor, type);
            decoded[accessor.index()] = values;
        }
        return values;
    }

    /** The same, from an accessor that must have one element for each of some things. */
    Values numbers(Json reference, int count, String each, ElementType... valid) {
        Values values = numbers(reference, valid);
        if (values.count() != count) {
            throw reference.fault(
                    "has " + values.count() + " elements; it must have " + count + ", one for each " + each);
        }
        return values;
    }

    /** A new array of the scalars of the accessor that a reference names, each of which must be below the bound. */
    int[] indices(Json reference, int bound) {
        Json accessor = reference.in(accessors);
        Storage storage = new Storage(accessor, ElementType.of(accessor, reference, ElementType.SCALAR));
        ComponentType component = indexType(accessor);
        int[] indices = new int[storage.count];
        for (Run run : storage.runs) {
            if (component == ComponentType.UNSIGNED_INT && run.isPacked(Integer.BYTES)) {
                run.data.asIntBuffer().get(indices, 0, run.count);
                continue;
            }
            for (int i = 0; i < run.count; i++) {
                indices[run.element(i)] = (int) component.integer(run.data, i * run.stride);
            }
        }
        for (int i = 0; i < indices.length; i++) {
            if (Integer.compareUnsigned(indices[i], bound) >= 0) {
                throw accessor.fault("index " + i + " is " + Integer.toUnsignedString(indices[i]) + ", but "
                        + reference.place() + " has only " + bound + " vertices to choose from");
            }
        }
        return indices;
    }

    private Values decode(Json accessor, ElementType type) {
        Storage storage = new Storage(accessor, type);
        ComponentType component = storage.component;
        boolean normalized = accessor.get("normalized").isTrue() && component != ComponentType.FLOAT;
        int width = type.components();
        int[] offsets = new int[width];
        for (int c = 0; c < width; c++) {
            offsets[c] = c / type.rows * type.columnBytes(component) + c % type.rows * component.bytes;
        }
        float[] data = new float[storage.count * width];
        for (Run run : storage.runs) {
            if (component == ComponentType.FLOAT && run.isPacked(width * Float.BYTES)) {
                run.data.asFloatBuffer().get(data, 0, run.count * width);
                continue;
            }
            for (int i = 0; i < run.count; i++) {
                int first = run.element(i) * width;
                for (int c = 0; c < width; c++) {
                    int offset = i * run.stride + offsets[c];
                    data[first + c] =
                            normalized ? component.normalized(run.data, offset) : component.number(run.data, offset);
                }
            }
        }
        return finite(accessor, new Values(data, width));
    }

    private static Values finite(Json accessor, Values values) {
        float[] data = values.data;
        for (int i = 0; i < data.length; i++) {
            if (!Float.isFinite(data[i])) {
                throw accessor.fault("element " + i / values.width + " holds " + data[i] + "; numbers must be finite");
            }
        }
        return values;
    }

    private static ComponentType indexType(Json owner) {
        Json code = owner.get("componentType");
        ComponentType component = ComponentType.of(code);
        if (component == ComponentType.FLOAT) throw code.expected("5121, 5123 or 5125 for indices");
        return component;
    }

    /** Elements that lie at equal steps in a buffer: in order, or each with the position that it replaces. */
    private static final class Run {
        static final Run EMPTY = new Run(ByteBuffer.allocate(0), 0, 0, null);

        final ByteBuffer data;
        final int stride;
        final int count;
        private final int @Nullable [] positions;

        Run(ByteBuffer data, int stride, int count, int @Nullable [] positions) {
            this.data = data;
            this.stride = stride;
            this.count = count;
            this.positions = positions;
        }

        boolean isPacked(int elementBytes) {
            return positions == null && stride == elementBytes;
        }

        int element(int i) {
            return positions == null ? i : positions[i];
        }
    }

    /** Where an accessor's elements are, all of it checked: zeros, under a dense run, under a sparse one. */
    private final class Storage {
        final ComponentType component;
        final int count;
        final Run[] runs;

        Storage(Json accessor, ElementType type) {
            component = ComponentType.of(accessor.get("componentType"));
            count = accessor.get("count").integer();
            accessor.check(Limit.ACCESSOR_ELEMENTS, count);
            accessor.spend(budget, Limit.DECODED_VALUES, (long) count * type.components());
            int size = type.columns * type.columnBytes(component);
            Json sparse = accessor.get("sparse");
            runs = new Run[] {
                accessor.get("bufferView").isPresent() ? run(accessor, count, size, null) : Run.EMPTY,
                sparse.isPresent() ? sparseRun(sparse, size) : Run.EMPTY
            };
        }

        private Run sparseRun(Json sparse, int size) {
            int changed = sparse.get("count").integer();
            if (changed > count) throw sparse.get("count").expected("at most the accessor's count, " + count);
            Json indices = sparse.get("indices");
            ComponentType indexType = indexType(indices);
            Run stored = run(indices, changed, indexType.bytes, null);
            int[] positions = new int[changed];
            for (int i = 0; i < changed; i++) {
                long position = indexType.integer(stored.data, i * stored.stride);
                if (position < 0 || position >= count) {
                    throw indices.fault("index " + i + " is " + position + ", but the accessor's count is " + count);
                }
                positions[i] = (int) position;
            }
            return run(sparse.get("values"), changed, size, positions);
        }

        private Run run(Json owner, int elements, int size, int @Nullable [] positions) {
            Json view = owner.get("bufferView").in(views);
            ByteBuffer bytes = buffers.view(view);
            int stride = view.get("byteStride").integer(0);
            if (stride == 0) stride = size;
            if (stride < size) {
                throw view.get("byteStride")
                        .expected("at least " + size + ", the size of an element of " + owner.place());
            }
            int offset = owner.get("byteOffset").integer(0);
            long length = elements == 0 ? 0 : (elements - 1L) * stride + size;
            if (offset + length > bytes.limit()) {
                throw owner.fault(
                        "ends at byte " + (offset + length) + ", but " + view.place() + " has " + bytes.limit());
            }
            return new Run(bytes.slice(offset, (int) length).order(bytes.order()), stride, elements, positions);
        }
    }
}

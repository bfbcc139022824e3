package dev.vestige.scene.mesh;

import dev.vestige.scene.internal.Require;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable array of finite floats for each of some attributes. */
final class VertexData {
    static final VertexData NONE = new VertexData(new EnumMap<>(Attribute.class));

    private final EnumMap<Attribute, float[]> arrays;

    private VertexData(EnumMap<Attribute, float[]> arrays) {
        this.arrays = arrays;
    }

    VertexData with(Attribute attribute, float[] values) {
        EnumMap<Attribute, float[]> copy = arrays.clone();
        copy.put(attribute, Require.finiteCopy(attribute.name(), values));
        return new VertexData(copy);
    }

    boolean has(Attribute attribute) {
        return arrays.containsKey(attribute);
    }

    @Nullable
    FloatBuffer view(Attribute attribute) {
        float[] values = arrays.get(attribute);
        return values == null ? null : FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    float[] positions() {
        return arrays.getOrDefault(Attribute.POSITION, new float[0]);
    }

    void checkValues(int vertexCount) {
        for (Map.Entry<Attribute, float[]> entry : arrays.entrySet()) {
            checkLength(
                    entry.getKey().name(),
                    entry.getValue().length,
                    vertexCount,
                    entry.getKey().components());
        }
    }

    void checkDeltas(int target, int vertexCount) {
        for (Map.Entry<Attribute, float[]> entry : arrays.entrySet()) {
            String what = entry.getKey() + " in morph target " + target;
            checkLength(
                    what, entry.getValue().length, vertexCount, entry.getKey().deltaComponents());
        }
    }

    static void checkLength(String what, int length, int vertexCount, int components) {
        long expected = (long) vertexCount * components;
        if (length != expected) {
            String valid = expected + ": " + components + " for each of " + vertexCount + " vertices";
            throw Require.invalid("the length of " + what, length, valid);
        }
    }
}

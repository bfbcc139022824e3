package dev.vestige.assets;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.scene.Model;
import dev.vestige.scene.Part;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.assertj.core.api.AbstractStringAssert;

/** A glTF file made by hand. JSON is written with single quotes, and numbers are packed into one buffer. */
final class Document {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final Map<String, List<String>> arrays = new LinkedHashMap<>();
    private final Map<String, String> members = new LinkedHashMap<>(Map.of("asset", "{'version': '2.0'}"));
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    /** A document whose accessor 0 holds the corners of a triangle. */
    static Document withTriangle() {
        Document document = new Document();
        document.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
        return document;
    }

    /** Appends to one of the top-level arrays, and returns the new entry's index. */
    int add(String array, String json, Object... arguments) {
        List<String> entries = arrays.computeIfAbsent(array, name -> new ArrayList<>());
        entries.add(String.format(Locale.ROOT, json, arguments));
        return entries.size() - 1;
    }

    Document set(String member, String json) {
        members.put(member, json);
        return this;
    }

    /** Adds a mesh of one primitive, given as the members of its object, and a node that shows it. */
    Document show(String primitive, Object... arguments) {
        add("nodes", "{'mesh': %d}", add("meshes", "{'primitives': [{" + primitive + "}]}", arguments));
        return this;
    }

    /** Adds a buffer view, with more members if {@code more} starts with a comma. */
    int view(byte[] bytes, String more) {
        int offset = buffer.size();
        buffer.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) & ~3));
        return add("bufferViews", "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d%s}", offset, bytes.length, more);
    }

    int floats(String type, double... values) {
        return accessor(type, FLOAT, "", values);
    }

    int normalized(String type, int component, double... values) {
        return accessor(type, component, ", 'normalized': true", values);
    }

    int accessor(String type, int component, String more, double... values) {
        return add(
                "accessors",
                "{'bufferView': %d, 'componentType': %d, 'type': '%s', 'count': %d%s}",
                view(pack(component, values), ""),
                component,
                type,
                values.length / WIDTHS.get(type),
                more);
    }

    /** Adds a texture, and an image of one red pixel for it. */
    int texture() {
        return add("textures", "{'source': %d}", add("images", "{'bufferView': %d}", view(PngFiles.RED, "")));
    }

    static byte[] pack(int component, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            switch (component) {
                case BYTE, UNSIGNED_BYTE -> bytes.put((byte) value);
                case SHORT, UNSIGNED_SHORT -> bytes.putShort((short) value);
                case UNSIGNED_INT -> bytes.putInt((int) (long) value);
                default -> bytes.putFloat((float) value);
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    byte[] buffer() {
        return buffer.toByteArray();
    }

    /** The text, with the buffer at a URI or, for null, in a GLB chunk. */
    String json(String uri) {
        StringJoiner json = new StringJoiner(",\n", "{", "}");
        members.forEach((name, value) -> json.add("'" + name + "': " + value));
        arrays.forEach((name, entries) -> json.add("'" + name + "': " + entries));
        json.add("'buffers': [{'byteLength': " + buffer.size() + (uri == null ? "" : ", 'uri': '" + uri + "'") + "}]");
        return json.toString().replace('\'', '"');
    }

    String json() {
        return json(
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));
    }

    byte[] glb() {
        byte[] json = (json(null) + "   ").getBytes(StandardCharsets.UTF_8);
        int length = json.length & ~3;
        ByteBuffer file = ByteBuffer.allocate(28 + length + buffer.size()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546C67).putInt(2).putInt(file.capacity());
        file.putInt(length).putInt(0x4E4F534A).put(json, 0, length);
        return file.putInt(buffer.size()).putInt(0x004E4942).put(buffer()).array();
    }

    Model load() {
        return load(glb());
    }

    static Model load(String json) {
        return load(json.getBytes(StandardCharsets.UTF_8));
    }

    static Model load(byte[] file) {
        URI address = URI.create("test.gltf");
        return Gltf.load(address, uri -> uri.equals(address) ? new ByteArrayInputStream(file) : null);
    }

    /** Loads the document, and returns the first thing that its first node shows. */
    Part part() {
        return load().nodes().get(0).parts().get(0);
    }

    static float[] array(FloatBuffer values) {
        float[] array = new float[values.remaining()];
        values.get(array);
        return array;
    }

    static int[] array(IntBuffer values) {
        int[] array = new int[values.remaining()];
        values.get(array);
        return array;
    }

    /** Asserts that something fails as it should, and returns the message to be examined. */
    static AbstractStringAssert<?> refusal(Runnable action) {
        return assertThatThrownBy(action::run)
                .isInstanceOf(AssetException.class)
                .message()
                .hasLineCount(1);
    }
}

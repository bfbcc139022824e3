package dev.vestige.benchmarks.loading;

import dev.vestige.samples.options.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** Generates glTF models of any size: patches of hilly ground, with normals and texture coordinates, on many nodes. */
public final class Hills {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;
    private static final int MATERIALS = 16;

    private final Random random = new Random(1);
    private final List<Object> views = new ArrayList<>();
    private final List<Object> accessors = new ArrayList<>();
    private final int side;
    private final ByteBuffer data;

    private Hills(int meshes, int side) {
        this.side = side;
        long numbers = 8L * (side + 1) * (side + 1) + 6L * side * side;
        data = ByteBuffer.allocate(Math.toIntExact(4L * meshes * numbers)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A GLB file of different meshes, each of {@code 2 * side * side} triangles, which its nodes show in turn. */
    public static byte[] glb(int meshes, int side, int nodes) {
        Hills hills = new Hills(meshes, side);
        Map<String, Object> root = new TreeMap<>();
        root.put("asset", Map.of("version", "2.0"));
        root.put("meshes", listOf(meshes, hills::mesh));
        root.put("materials", listOf(MATERIALS, Hills::material));
        root.put("nodes", listOf(nodes, node -> hills.node(node % meshes, nodes)));
        root.put("scene", 0);
        root.put("scenes", List.of(Map.of("nodes", listOf(nodes, node -> node))));
        root.put("accessors", hills.accessors);
        root.put("bufferViews", hills.views);
        root.put("buffers", List.of(Map.of("byteLength", hills.data.capacity())));
        return container(Json.of(root), hills.data.array());
    }

    private static List<Object> listOf(int count, IntFunction<Object> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }

    private static byte[] container(String json, byte[] binary) {
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + binary.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put("JSON".getBytes(StandardCharsets.US_ASCII)).put(text);
        file.putInt(binary.length)
                .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
                .put(binary);
        return file.array();
    }

    private static Object material(int index) {
        List<Double> colour = List.of(0.2 + 0.04 * index, 0.5, 0.2, 1.0);
        return Map.of("pbrMetallicRoughness", Map.of("baseColorFactor", colour, "metallicFactor", 0));
    }

    private Object node(int mesh, int nodes) {
        float reach = (float) Math.sqrt(nodes - 1);
        List<Float> place = List.of(reach * random.nextFloat(), 0f, reach * random.nextFloat());
        return Map.of("name", "hill " + random.nextInt(nodes), "mesh", mesh, "translation", place);
    }

    private Object mesh(int index) {
        int count = (side + 1) * (side + 1);
        float[] positions = new float[3 * count];
        float[] normals = new float[3 * count];
        float[] uvs = new float[2 * count];
        for (int v = 0; v < count; v++) {
            int row = v / (side + 1);
            float x = (float) (v % (side + 1)) / side;
            float z = (float) row / side;
            float y = height(index, x, z);
            Vector3f normal = new Vector3f(y - height(index, x + 1e-3f, z), 1e-3f, y - height(index, x, z + 1e-3f));
            FloatBuffer.wrap(positions).put(3 * v, new float[] {x, y, z});
            normal.normalize();
            FloatBuffer.wrap(normals).put(3 * v, new float[] {normal.x, normal.y, normal.z});
            FloatBuffer.wrap(uvs).put(2 * v, new float[] {x, z});
        }
        Map<String, Object> attributes = new TreeMap<>();
        attributes.put("POSITION", floats(positions, 3));
        attributes.put("NORMAL", floats(normals, 3));
        attributes.put("TEXCOORD_0", floats(uvs, 2));
        Object primitive = Map.of("attributes", attributes, "indices", triangles(), "material", index % MATERIALS);
        return Map.of("name", "patch " + index, "primitives", List.of(primitive));
    }

    private static float height(int patch, float x, float z) {
        return 0.1f * SimplexNoise.noise(2 * x, 2 * z, (float) patch) + 0.01f * SimplexNoise.noise(15 * x, 15 * z);
    }

    private int floats(float[] values, int width) {
        int start = data.position();
        float[] least = Arrays.copyOf(values, width);
        float[] most = least.clone();
        for (int i = 0; i < values.length; i++) {
            data.putFloat(values[i]);
            least[i % width] = Math.min(least[i % width], values[i]);
            most[i % width] = Math.max(most[i % width], values[i]);
        }
        Map<String, Object> accessor = accessor(start, "VEC" + width, FLOAT, values.length / width);
        accessor.put("min", listOf(width, i -> least[i]));
        accessor.put("max", listOf(width, i -> most[i]));
        return accessors.size() - 1;
    }

    private int triangles() {
        int start = data.position();
        for (int cell = 0; cell < side * side; cell++) {
            int near = cell + cell / side;
            int far = near + side + 1;
            for (int corner : new int[] {near, far, near + 1, near + 1, far, far + 1}) data.putInt(corner);
        }
        accessor(start, "SCALAR", UNSIGNED_INT, 6 * side * side);
        return accessors.size() - 1;
    }

    /** Adds an accessor, with a view of what has been written since a position. */
    private Map<String, Object> accessor(int start, String type, int component, int count) {
        Map<String, Object> accessor = new TreeMap<>(
                Map.of("bufferView", views.size(), "type", type, "componentType", component, "count", count));
        views.add(Map.of("buffer", 0, "byteOffset", start, "byteLength", data.position() - start));
        accessors.add(accessor);
        return accessor;
    }
}

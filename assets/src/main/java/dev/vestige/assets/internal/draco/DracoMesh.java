package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Limit;
import dev.vestige.assets.internal.draco.DracoLayout.Channel;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/**
 * A decoded Draco mesh. LWJGL reaches Draco only through Assimp's glTF importer, so the data is wrapped in a small GLB.
 * There every attribute poses as a set of colours, which Assimp leaves as they are. It does reorder the points, so the
 * positions hold each point's number. Only this class names Assimp, which may be absent.
 */
public final class DracoMesh {
    /** The most attributes in one decoding: Assimp's sets of colours. */
    public static final int MOST_CHANNELS = 8;

    private static final int GLB_HEADERS_BYTES = 28;
    private static final int GLB = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    @SuppressWarnings("InlineFormatString") // Too long to stand in the call.
    private static final String WRAPPER = """
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "extensionsUsed": ["KHR_draco_mesh_compression"], "buffers": [{"byteLength": %1$d}],
             "bufferViews": [{"buffer": 0, "byteLength": %2$d}, {"buffer": 0, "byteOffset": %2$d, "byteLength": %3$d}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": %4$d},
               {"componentType": 5125, "type": "SCALAR", "count": %5$d}%6$s],
             "meshes": [{"primitives": [{"indices": 1, "attributes": {"POSITION": 0%7$s},
               "extensions": {"KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {%8$s}}}}]}]}""";

    /** Three points for each triangle, by their numbers in the Draco data. */
    public final int[] indices;

    /** For each channel, the values of every point up to the last that a triangle uses. */
    public final float[][] values;

    /** One more than the last point that a triangle uses. */
    private final int count;

    /**
     * Decodes at most {@link #MOST_CHANNELS} of the layout's channels, each of at most four components. Assimp must be told
     * the number of points, which some exporters state wrongly; then the triangles are decoded alone first, to count them.
     */
    public static DracoMesh decode(ByteBuffer data, DracoLayout layout, List<Channel> channels, int statedPoints) {
        try {
            return new DracoMesh(data, layout, channels, Math.min(Math.max(statedPoints, 1), layout.mostPoints()));
        } catch (Fault fault) {
            return new DracoMesh(
                    data, layout, channels, new DracoMesh(data, layout, List.of(), layout.mostPoints()).count);
        }
    }

    private DracoMesh(ByteBuffer data, DracoLayout layout, List<Channel> channels, int pointCount) {
        // Taken first, so that the JVM's limits on memory also hold Draco back.
        indices = new int[3 * layout.triangles()];
        values = new float[channels.size()][];
        AIScene scene = importFile(wrap(data, layout, channels, pointCount));
        try {
            AIMesh mesh = AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(0));
            if (mesh.mNumFaces() != layout.triangles()) throw new Fault("the Draco data names points that it lacks");
            int[] points = new int[mesh.mNumVertices()];
            long positions = mesh.mVertices().address();
            Arrays.setAll(points, vertex -> MemoryUtil.memGetInt(positions + (long) vertex * AIVector3D.SIZEOF));
            readIndices(mesh, points);
            count = Arrays.stream(points).max().orElse(0) + 1;
            for (int set = 0; set < values.length; set++) {
                values[set] = scatter(mesh, set, channels.get(set).components(), points);
            }
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    private void readIndices(AIMesh mesh, int[] points) {
        long faces = mesh.mFaces().address();
        for (int i = 0; i < indices.length; i++) {
            long corners = MemoryUtil.memGetAddress(faces + (long) (i / 3) * AIFace.SIZEOF + AIFace.MINDICES);
            indices[i] = points[MemoryUtil.memGetInt(corners + (long) (i % 3) * Integer.BYTES)];
        }
    }

    private float[] scatter(AIMesh mesh, int set, int components, int[] points) {
        long colours = Objects.requireNonNull(mesh.mColors(set)).address();
        float[] values = new float[count * components];
        for (int vertex = 0; vertex < points.length; vertex++) {
            for (int c = 0; c < components; c++) {
                values[points[vertex] * components + c] =
                        MemoryUtil.memGetFloat(colours + (long) vertex * AIColor4D.SIZEOF + (long) c * Float.BYTES);
            }
        }
        return values;
    }

    /** One at a time, since Assimp keeps its last error in a global string with no lock. */
    private static synchronized AIScene importFile(ByteBuffer glb) {
        AIScene scene;
        try {
            scene = Assimp.aiImportFileFromMemory(glb, 0, "glb");
        } finally {
            Reference.reachabilityFence(glb);
        }
        if (scene == null) {
            // Its message would be about the wrapper.
            throw new Fault("the Draco data is truncated or damaged", new IOException(Assimp.aiGetErrorString()));
        }
        return scene;
    }

    private static ByteBuffer wrap(ByteBuffer data, DracoLayout layout, List<Channel> channels, int points) {
        int numbering = Integer.BYTES * points;
        Limit.FILE_BYTES.check((long) numbering + data.limit());
        int binary = padded(numbering + data.limit());
        StringBuilder accessors = new StringBuilder();
        StringBuilder attributes = new StringBuilder();
        StringJoiner ids = new StringJoiner(", ");
        for (int set = 0; set < channels.size(); set++) {
            Channel channel = channels.get(set);
            String type = channel.components() == 1 ? "SCALAR" : "VEC" + channel.components();
            accessors.append(", {\"componentType\": 5126, \"type\": \"" + type + "\", \"count\": " + points + "}");
            attributes.append(", \"COLOR_" + set + "\": " + (2 + set));
            ids.add("\"COLOR_" + set + "\": " + channel.id());
        }
        String json = String.format(
                Locale.ROOT,
                WRAPPER,
                binary,
                numbering,
                data.limit(),
                points,
                3 * layout.triangles(),
                accessors,
                attributes,
                ids);
        byte[] text = (json + "   ").substring(0, padded(json.length())).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer glb = ByteBuffer.allocateDirect(GLB_HEADERS_BYTES + text.length + binary)
                .order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(GLB).putInt(2).putInt(glb.capacity());
        glb.putInt(text.length).putInt(JSON_CHUNK).put(text).putInt(binary).putInt(BINARY_CHUNK);
        for (int point = 0; point < points; point++) glb.putInt(point);
        return glb.put(glb.position(), data, 0, data.limit()).clear();
    }

    private static int padded(int bytes) {
        return (bytes + 3) & ~3;
    }
}

package dev.vestige.assets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.StringJoiner;

/** The tori in the resources' folder {@code draco}, which Google's encoder wrote, as glTF documents. */
final class DracoFiles {
    private DracoFiles() {}

    static byte[] data(String name) {
        try (InputStream in = DracoFiles.class.getResourceAsStream("/draco/" + name + ".drc")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int points(String name) {
        return switch (name) {
            case "valence", "strongest" -> 23 * 23;
            case "seams" -> 8 * 8;
            default -> 6 * 6;
        };
    }

    /** A skinned torus, whose skin has no inverse bind matrices. */
    static Document document(byte[] data, int points) {
        Document d = new Document();
        d.view(data, "");
        String[] attributes = {
            "POSITION VEC3 5126",
            "NORMAL VEC3 5126",
            "TEXCOORD_0 VEC2 5126",
            "COLOR_0 VEC4 5121,'normalized':true",
            "JOINTS_0 VEC4 5121",
            "WEIGHTS_0 VEC4 5126",
            "JOINTS_1 VEC4 5121",
            "WEIGHTS_1 VEC4 5126",
            "TANGENT VEC4 5126"
        };
        StringJoiner ids = new StringJoiner(", ", "{", "}");
        for (String attribute : attributes) {
            String[] words = attribute.split(" ", -1);
            int id = d.add("accessors", "{'type': '%s', 'componentType': %s, 'count': %d}", words[1], words[2], points);
            ids.add("'" + words[0] + "': " + id);
        }
        d.add("accessors", "{'type': 'SCALAR', 'componentType': 5123, 'count': %d}", 6 * points);
        d.add("meshes", """
                {'primitives': [{'attributes': %1$s, 'indices': 9,
                  'extensions': {'KHR_draco_mesh_compression': {'bufferView': 0, 'attributes':%1$s}}}]}""", ids);
        d.add("skins", "{'joints': [1, 2, 3, 4]}");
        d.add("nodes", "{'mesh': 0, 'skin': 0}, {}, {}, {}, {'translation': [0, 0, 8]}");
        return d.set("extensionsRequired", "['KHR_draco_mesh_compression']");
    }

    static Document document(String name) {
        return document(data(name), points(name));
    }
}

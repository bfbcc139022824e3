package dev.vestige.integration.command;

import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * A glTF cube of side 1, whose colour at a point is its position plus a half, so that no two sides look alike. Its one
 * clip, {@code Slide}, moves it from x = 1 to x = 2 in a second; at rest it is at the origin.
 */
public final class CubeFile {
    private CubeFile() {}

    public static Path write(Path folder) throws IOException {
        return Files.writeString(folder.resolve("cube.gltf"), text());
    }

    static String text() {
        Mesh cube = Shapes.cube(1);
        ByteBuffer data = ByteBuffer.allocate(896).order(ByteOrder.LITTLE_ENDIAN);
        for (float shift : new float[] {0, 0.5f}) {
            for (int i = 0; i < 36 * 3; i++) {
                data.putFloat(cube.positions().get(3 * cube.indices().get(i / 3) + i % 3) + shift);
            }
        }
        data.asFloatBuffer().put(new float[] {0, 1}).put(new float[] {1, 0, 0, 2, 0, 0});
        return """
                {"asset": {"version": "2.0"},
                 "scenes": [{"nodes": [0]}],
                 "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorFactor": [1, 1, 1, 1]}}],
                 "animations": [{"name": "Slide", "samplers": [{"input": 2, "output": 3}],
                                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 36,
                    "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]},
                   {"bufferView": 1, "componentType": 5126, "type": "VEC3", "count": 36},
                   {"bufferView": 2, "componentType": 5126, "type": "SCALAR", "count": 2, "min": [0], "max": [1]},
                   {"bufferView": 3, "componentType": 5126, "type": "VEC3", "count": 2}],
                 "bufferViews": [
                   {"buffer": 0, "byteLength": 432},
                   {"buffer": 0, "byteOffset": 432, "byteLength": 432},
                   {"buffer": 0, "byteOffset": 864, "byteLength": 8},
                   {"buffer": 0, "byteOffset": 872, "byteLength": 24}],
                 "buffers": [{"byteLength": 896, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(Base64.getEncoder().encodeToString(data.array()));
    }
}

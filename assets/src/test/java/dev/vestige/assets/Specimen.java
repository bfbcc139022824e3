package dev.vestige.assets;

import static dev.vestige.assets.Document.UNSIGNED_BYTE;
import static dev.vestige.assets.Document.UNSIGNED_SHORT;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Bounds;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A small valid model that uses most of the format, for tests to damage. */
final class Specimen {
    private Specimen() {}

    static Document document() {
        Document d = Document.withTriangle();
        d.accessor("SCALAR", UNSIGNED_SHORT, "", 0, 1, 2);
        d.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1);
        d.normalized("VEC2", UNSIGNED_BYTE, 0, 0, 255, 0, 0, 255);
        d.accessor("VEC4", UNSIGNED_BYTE, "", 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0);
        d.floats("VEC4", 0.5, 0.5, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0);
        d.floats("SCALAR", 0, 1, 2);
        d.floats(
                "MAT4",
                IntStream.range(0, 32).mapToDouble(i -> i % 16 % 5 == 0 ? 1 : 0).toArray());
        d.add("accessors", """
                {'type': 'VEC3', 'componentType': 5126, 'count': 3, 'sparse':
                  {'count': 2, 'indices': {'bufferView': 1, 'componentType': 5123}, 'values': {'bufferView': 2}}}""");
        d.texture();
        d.add("samplers", "{'minFilter': 9987, 'wrapS': 10497}");
        d.add("textures", "{'source': 0, 'sampler': 0}");
        d.add("materials", """
                {'alphaMode': 'MASK', 'doubleSided': true, 'emissiveFactor': [1, 1, 1], 'normalTexture': {'index': 1},
                 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 2}},
                 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 1], 'baseColorTexture':
                   {'index': 0, 'extensions': {'KHR_texture_transform': {'scale': [2, 2], 'texCoord': 0}}}}}""");
        d.add("meshes", """
                {'weights': [0.5], 'primitives': [{'indices': 1, 'mode': 4, 'material': 0, 'targets': [{'POSITION': 8}],
                  'attributes': {'POSITION': 0, 'NORMAL': 2, 'TEXCOORD_0': 3, 'COLOR_0': 2, 'JOINTS_0': 4, 'WEIGHTS_0': 5}}]}""");
        d.add("skins", "{'joints': [1, 2], 'inverseBindMatrices': 7}");
        d.add("cameras", "{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 0.1, 'zfar': 9}}");
        d.add("nodes", """
                {'mesh': 0, 'skin': 0}, {'children': [2], 'rotation': [0, 0, 0, 1]}, {'camera': 0, 'translation': [0, 1, 0]},
                {'mesh': 0, 'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1],
                 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0, 'ROTATION': 5}}}}""");
        d.add("animations", """
                {'samplers': [{'input': 6, 'output': 5, 'interpolation': 'LINEAR'}, {'input': 6, 'output': 6}], 'channels': [
                  {'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}, {'sampler': 1, 'target': {'node': 0, 'path': 'weights'}}]}""");
        d.add("scenes", "{'nodes': [0, 1, 3]}");
        return d.set("scene", "0").set("extensionsRequired", "['KHR_texture_transform']");
    }

    /** Does with a model what a viewer would, and returns where it ends up. */
    static Bounds use(Model model) {
        Scene scene = new Scene();
        Actor actor = scene.add(model);
        if (!model.clips().isEmpty()) actor.play(0);
        scene.advance(0.5);
        scene.raycast(new Ray(new Vector3f(0.2f, 0.2f, 9), new Vector3f(0, 0, -1)));
        return scene.bounds();
    }
}

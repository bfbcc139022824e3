package dev.vestige.assets;

import static dev.vestige.assets.Document.BYTE;
import static dev.vestige.assets.Document.UNSIGNED_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Bounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodesTest {
    private final Document document = Document.withTriangle();

    NodesTest() {
        document.add("meshes", "{'primitives': [{'attributes': {'POSITION': 0}}]}");
    }

    private Actor actor() {
        return new Scene().add(document.load());
    }

    private static void assertBounds(Actor actor, float... corners) {
        Bounds b = actor.bounds();
        assertThat(new float[] {b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ()})
                .containsExactly(corners, within(1e-3f));
    }

    @Test
    void aChildMayComeBeforeItsParentAndMatricesAreColumnMajor() {
        document.add("nodes", "{'mesh': 0, 'translation': [1, 0, 0], 'rotation': [0, 0, 1, 0], 'scale': [1, 3, 1]}");
        document.add("nodes", "{'children': [0], 'matrix': [-2,0,0,0, 0,0,1,0, 0,-1,0,0, 10,20,30,1]}");
        assertBounds(actor(), 8, 20, 27, 10, 20, 30);
    }

    @ParameterizedTest
    @CsvSource({"scene, 1, 5", "extras, 1, 0"})
    void theDefaultSceneOrElseTheFirstIsShown(String member, String value, float z) {
        document.add("nodes", "{'mesh': 0}, {'children': [2], 'translation': [0, 0, 5]}, {'mesh': 0}");
        document.set(member, value).add("scenes", "{'nodes': [0]}, {'nodes': [1]}");
        assertBounds(actor(), 0, 0, z, 1, 1, z);
        assertThat(actor().model().nodes()).hasSize(3);
    }

    @Test
    void instancesAreTransformedBeforeTheirNode() {
        document.add(
                "nodes",
                "{'mesh': 0, 'scale': [1, 1, 2], 'extensions': {'EXT_mesh_gpu_instancing':"
                        + " {'attributes': {'TRANSLATION': %d, 'ROTATION': %d, 'SCALE': %d, '_ID': 0}}}}",
                document.floats("VEC3", 0, 0, 1, 0, 0, 4),
                document.normalized("VEC4", BYTE, 0, 0, 0, 127, 0, 0, 90, 90),
                document.floats("VEC3", 1, 1, 1, 5, 3, 1));
        assertBounds(actor(), -3, 0, 2, 1, 5, 8);
    }

    @Test
    void camerasAreReadAndAnImpossibleOneIsLeftOut() {
        document.add("cameras", """
                {'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 2}},
                {'type': 'orthographic', 'orthographic': {'xmag': 1, 'ymag': 3, 'znear': 0, 'zfar': 9}},
                {'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0}}""");
        document.add("nodes", "{'camera': 0}, {'camera': 1}, {'camera': 2}");
        assertThat(actor().cameras())
                .extracting(Camera::lens)
                .containsExactly(
                        new Lens.Perspective(0.5f, 2, Float.POSITIVE_INFINITY), new Lens.Orthographic(6, 0, 9));
    }

    @ParameterizedTest
    @CsvSource({"false, 7", "true, 4"})
    void aSkinnedMeshFollowsItsJointsAndNotItsNode(boolean hasMatrices, float z) {
        int mesh = document.add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': %d, 'WEIGHTS_0': %d}}]}",
                document.accessor("VEC4", UNSIGNED_SHORT, "", new double[12]),
                document.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));
        int matrices = document.floats("MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -3, 1);
        document.add("skins", "{'joints': [1]%s}", hasMatrices ? ", 'inverseBindMatrices': " + matrices : "");
        document.add("nodes", "{'mesh': %d, 'skin': 0, 'translation': [9, 9, 9]}, {'translation': [0, 0, 7]}", mesh);
        document.add("scenes", "{'nodes': [0]}");
        assertBounds(actor(), 0, 0, z, 1, 1, z);
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0", "LINEAR, 4", "CUBICSPLINE, 2.5"})
    void eachInterpolationMovesANode(String interpolation, float z) {
        boolean spline = interpolation.equals("CUBICSPLINE");
        double[] values = new double[spline ? 18 : 6];
        values[spline ? 14 : 5] = 16;
        document.add("nodes", "{'mesh': 0}");
        document.add(
                "animations",
                "{'name': 'go', 'samplers': [{'input': %d, 'output': %d, 'interpolation': '%s'}],"
                        + " 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}",
                document.floats("SCALAR", 1, 5),
                document.floats("VEC3", values),
                interpolation);
        Actor actor = actor();
        actor.play("go").seek(2);
        assertBounds(actor, 0, 0, z, 1, 1, z);
    }

    @Test
    void channelsWithNoTargetHereAreLeftOutAndTheirClipKeepsItsIndex() {
        document.add("nodes", "{'mesh': 0}");
        document.add("animations", """
                {'samplers': [{'input': 0, 'output': 0}], 'channels': [
                  {'sampler': 0, 'target': {'path': 'pointer'}}, {'sampler': 0, 'target': {'path': 'scale'}},
                  {'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}, {'name': 'second'}""");
        Model model = document.load();
        assertThat(model.clip(0).channels()).isEmpty();
        assertThat(model.clip(1).name()).isEqualTo("second");
    }

    @Test
    void unknownOptionalExtensionsAndAnyExtrasAreIgnored() {
        document.set("extensionsUsed", "['ACME_fur']").set("asset", "{'version': '2.7', 'minVersion': '2.0'}");
        document.set("extensionsRequired", "['KHR_mesh_quantization']");
        document.add("meshes", "{'extras': 3, 'primitives': [{'attributes': {'POSITION': 0, '_HEAT': 99}}]}");
        document.add("nodes", "{'mesh': 1, 'extensions': {'ACME_fur': [1]}}");
        assertBounds(actor(), 0, 0, 0, 1, 1, 0);
    }
}

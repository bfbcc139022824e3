package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.Shots.assertColor;
import static dev.vestige.integration.pipeline.Shots.frontCamera;
import static dev.vestige.integration.pipeline.Shots.plainScene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.util.List;
import java.util.Random;

/** Small meshes share buffers once they are many. Each cell of a grid has its own mesh, which alone knows its place. */
class ManyMeshesTest {
    private static final int ACROSS = 16;
    private static final int CELLS = ACROSS * ACROSS;
    private static final float SIDE = 4f / ACROSS;
    private static final Material WHITE = Material.unlit(Color.WHITE);

    private final Scene scene = plainScene();
    private final Random random = new Random(3);
    private final Node[] nodes = new Node[CELLS];
    private final float[] greens = new float[CELLS];

    @OnEachBackend
    void eachKeepsItsVerticesAsOthersComeAndGoAndTheBuffersGrow(Device device) {
        try (Renderer renderer = Renderer.create(device, RenderSettings.DEFAULT, List.of())) {
            for (int round = 0; round < 4; round++) {
                for (int cell = 0; cell < CELLS; cell++) {
                    if (round == 0 || random.nextBoolean()) replace(cell, 4 + random.nextInt(1 + 100 * round), WHITE);
                }
                assertCells(Shots.take(renderer, scene, frontCamera()));
            }
        }
    }

    @OnEachBackend
    void theirDrawsBindOnlyTheirInstancesAndTheirBuffersGoWithThem(Device device) {
        try (Renderer renderer = Renderer.create(device, RenderSettings.DEFAULT, List.of())) {
            for (int cell = 0; cell < CELLS; cell++) replace(cell, 4, WHITE);
            Shots.take(renderer, scene, frontCamera());
            assertThat(renderer.report().draws()).isGreaterThanOrEqualTo(CELLS);
            assertThat(renderer.report().stateCalls()).isLessThan(2 * CELLS);
            long bytes = renderer.report().residentBytes();

            for (Node node : nodes) node.remove();
            Shots.take(renderer, scene, frontCamera());
            Shots.take(renderer, scene, frontCamera());
            assertThat(renderer.report().residentBytes()).isLessThan(bytes - (128 << 10));
        }
    }

    @OnEachBackend
    void aVertexFunctionSeesTheMeshsOwnIndices(Device device) {
        String strayFar = "void materialVertex(inout Vertex v) { v.position.x += gl_VertexIndex < 4 ? 0.0 : 9.0; }";
        Material counting = WHITE.withShader(MaterialShader.vertex("stray.glsl", strayFar, 9));
        for (int cell = 0; cell < CELLS; cell++) replace(cell, 4, cell % 5 == 0 ? counting : WHITE);
        assertCells(Shots.front(device, scene));
    }

    /** The square is made of the last four vertices. */
    private void replace(int cell, int vertices, Material material) {
        greens[cell] = random.nextFloat();
        float[] positions = new float[3 * vertices];
        float[] colors = new float[4 * vertices];
        for (int i = 0; i < 4; i++) {
            int vertex = vertices - 4 + i;
            positions[3 * vertex] = SIDE * (cell % ACROSS + i % 2) - 2;
            positions[3 * vertex + 1] = SIDE * (cell / ACROSS + i / 2) - 2;
            colors[4 * vertex + 1] = greens[cell];
            colors[4 * vertex + 3] = 1;
        }
        int first = vertices - 4;
        Mesh mesh = Mesh.builder()
                .positions(positions)
                .attribute(Attribute.COLOR, colors)
                .indices(first, first + 1, first + 3, first, first + 3, first + 2)
                .build();
        if (nodes[cell] != null) nodes[cell].remove();
        nodes[cell] = scene.add(mesh, material);
    }

    private void assertCells(Picture picture) {
        for (int cell = 0; cell < CELLS; cell++) {
            int row = cell / ACROSS;
            assertColor(picture, SIDE * (cell % ACROSS + 0.5) - 2, SIDE * (row + 0.5) - 2, 0, greens[cell], 0);
        }
    }
}

package dev.vestige.scene.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    private static final double PI = Math.PI;

    /** Each closed shape, with the volume from its formula and half its size along each axis. */
    static List<Arguments> solids() {
        return List.of(
                Arguments.of(Shapes.box(1, 2, 3), 6, new Vector3f(0.5f, 1, 1.5f)),
                Arguments.of(Shapes.sphere(2, 64, 32), 4 * PI * 8 / 3, new Vector3f(2)),
                Arguments.of(Shapes.cylinder(2, 3, 64), PI * 4 * 3, new Vector3f(2, 1.5f, 2)),
                Arguments.of(Shapes.cone(2, 3, 64), PI * 4, new Vector3f(2, 1.5f, 2)),
                Arguments.of(Shapes.capsule(1, 5, 64, 16), PI * 3 + 4 * PI / 3, new Vector3f(1, 2.5f, 1)),
                Arguments.of(Shapes.torus(3, 1, 64, 64), 2 * PI * PI * 3, new Vector3f(4, 1, 4)));
    }

    static List<Mesh> shapes() {
        return List.of(
                Shapes.cube(1),
                Shapes.plane(2, 3),
                Shapes.sphere(1),
                Shapes.cylinder(1, 2),
                Shapes.cone(1, 2),
                Shapes.capsule(1, 3),
                Shapes.torus(2, 1));
    }

    private static Vector3f at(Mesh mesh, Attribute attribute, int corner) {
        FloatBuffer values = mesh.attribute(attribute)
                .position(attribute.components() * mesh.indices().get(corner));
        // Adding zero makes -0 equal to 0.
        return new Vector3f(values.get(), values.get(), attribute.components() > 2 ? values.get() : 0).add(0, 0, 0);
    }

    @ParameterizedTest
    @MethodSource("solids")
    void aSolidIsWatertightAndHasItsVolumeAndSize(Mesh mesh, double volume, Vector3f half) {
        double sum = 0;
        Set<List<Vector3f>> edges = new HashSet<>();
        for (int i = 0; i < mesh.indexCount(); i += 3) {
            Vector3f a = at(mesh, Attribute.POSITION, i);
            Vector3f b = at(mesh, Attribute.POSITION, i + 1);
            Vector3f c = at(mesh, Attribute.POSITION, i + 2);
            sum += a.dot(b.cross(c, new Vector3f())) / 6;
            edges.addAll(List.of(List.of(a, b), List.of(b, c), List.of(c, a)));
        }
        assertThat(sum).isCloseTo(volume, within(volume / 100));
        assertThat(edges)
                .hasSize(mesh.indexCount())
                .allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
        assertThat(mesh.bounds()).isEqualTo(new Bounds(-half.x, -half.y, -half.z, half.x, half.y, half.z));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void normalsFaceOutTangentsFollowUAndNoImageIsMirrored(Mesh mesh) {
        for (int i = 0; i < mesh.indexCount(); i += 3) {
            Vector3f edge1 = at(mesh, Attribute.POSITION, i + 1).sub(at(mesh, Attribute.POSITION, i));
            Vector3f edge2 = at(mesh, Attribute.POSITION, i + 2).sub(at(mesh, Attribute.POSITION, i));
            Vector3f uv1 = at(mesh, Attribute.UV0, i + 1).sub(at(mesh, Attribute.UV0, i));
            Vector3f uv2 = at(mesh, Attribute.UV0, i + 2).sub(at(mesh, Attribute.UV0, i));
            float area = uv1.x * uv2.y - uv2.x * uv1.y;
            Vector3f alongU =
                    new Vector3f(edge1).mul(uv2.y).fma(-uv1.y, edge2).div(area).normalize();
            assertThat(area).as("counter-clockwise with v down").isNegative();
            for (int corner = i; corner < i + 3; corner++) {
                Vector3f normal = at(mesh, Attribute.NORMAL, corner);
                Vector3f tangent = at(mesh, Attribute.TANGENT, corner);
                assertThat(normal.dot(edge1.cross(edge2, new Vector3f()).normalize()))
                        .isBetween(0.97f, 1.00001f);
                assertThat(tangent.dot(alongU)).isBetween(0.97f, 1.00001f);
                assertThat(tangent.dot(normal)).isCloseTo(0, within(1e-6f));
                assertThat(mesh.attribute(Attribute.TANGENT)
                                .get(4 * mesh.indices().get(corner) + 3))
                        .isEqualTo(1);
            }
        }
    }

    @Test
    void impossibleShapesAreRefused() {
        assertThatThrownBy(() -> Shapes.cube(0)).hasMessageContaining("side is 0");
        assertThatThrownBy(() -> Shapes.sphere(1, 2, 2))
                .hasMessageContaining("segments is 2; it must be from 3 to 1024");
        assertThatThrownBy(() -> Shapes.capsule(1, 2)).hasMessageContaining("twice the radius");
        assertThatThrownBy(() -> Shapes.torus(1, 1)).hasMessageContaining("less than the radius");
    }
}

package dev.vestige.samples.crowd;

import dev.vestige.features.foliage.plant.GroundFunction;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.BiFunction;
import org.joml.Vector3f;

/** Makes the ground of outdoor samples. */
public final class Land {
    private static final int RINGS = 44;
    private static final int SPOKES = 72;

    private Land() {}

    /** A coloured disc whose radius is 38 times a scale in metres, and whose rings are ever wider apart. */
    public static Mesh disc(float scale, GroundFunction height, BiFunction<Float, Float, Color> paint) {
        FloatBuffer positions = FloatBuffer.allocate(3 * RINGS * SPOKES);
        FloatBuffer normals = FloatBuffer.allocate(3 * RINGS * SPOKES);
        FloatBuffer colors = FloatBuffer.allocate(4 * RINGS * SPOKES);
        IntBuffer indices = IntBuffer.allocate(6 * (RINGS - 1) * SPOKES);
        Vector3f place = new Vector3f();
        for (int i = 0; i < RINGS * SPOKES; i++) {
            int ring = i / SPOKES;
            place.set(scale * Math.expm1(0.085 * ring), 0, 0).rotateY((float) (2 * Math.PI * i / SPOKES));
            float x = place.x;
            float z = place.z;
            positions.put(x).put(height.at(x, z)).put(z);
            place.set(height.at(x - 1, z) - height.at(x + 1, z), 2, height.at(x, z - 1) - height.at(x, z + 1))
                    .normalize();
            normals.put(place.x).put(place.y).put(place.z);
            Color color = paint.apply(x, z);
            colors.put(color.r()).put(color.g()).put(color.b()).put(1);
            int next = ring * SPOKES + (i + 1) % SPOKES;
            if (ring < RINGS - 1) indices.put(new int[] {i, i + SPOKES, next + SPOKES, i, next + SPOKES, next});
        }
        return Mesh.builder()
                .name("meadow")
                .positions(positions.array())
                .attribute(Attribute.NORMAL, normals.array())
                .attribute(Attribute.COLOR, colors.array())
                .indices(indices.array())
                .build();
    }
}

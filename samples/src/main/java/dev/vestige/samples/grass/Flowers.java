package dev.vestige.samples.grass;

import dev.vestige.features.foliage.plant.Plant;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Sides;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Models flowers that are 1 m tall at size 1, from a few dozen coloured triangles each. */
final class Flowers {
    private static final int ROOM = 256;
    private static final float TURN = (float) (2 * Math.PI);
    private static final Color STEM = Color.srgb(0x4C9A3C);
    private static final Material PETALS = Material.lambert(Color.WHITE).withSides(Sides.BOTH);

    private final FloatBuffer positions = FloatBuffer.allocate(3 * ROOM);
    private final FloatBuffer normals = FloatBuffer.allocate(3 * ROOM);
    private final FloatBuffer colors = FloatBuffer.allocate(4 * ROOM);
    private final IntBuffer indices = IntBuffer.allocate(3 * ROOM);

    private Flowers() {
        for (int side = 0; side < 2; side++) {
            fan(new Matrix4f().rotationY(side * TURN / 4).rotateX(-TURN / 4), 0.97f, STEM, STEM, -.02f, 0, .02f, 0);
        }
    }

    /** One head, like a daisy's or a poppy's, whose petals rise from its heart by an angle. */
    static Plant bloom(int petals, float radius, float cup, int petalSrgb, int heartSrgb) {
        Flowers flower = new Flowers();
        Color petal = Color.srgb(petalSrgb);
        Matrix4f head = new Matrix4f().translation(0, 0.97f, 0).rotateX(0.22f);
        float half = 0.8f * radius * (float) Math.tan(TURN / 2 / petals);
        for (int i = 0; i < petals; i++) {
            Matrix4f place = new Matrix4f(head).rotateY(TURN * i / petals).rotateX(-cup);
            float[] outline = {-half, 0.68f * radius, -half / 2, radius, half / 2, radius, half, 0.68f * radius};
            flower.fan(place, 0, petal.times(0.7f), petal, outline);
        }
        float[] rim = new float[14];
        for (int i = 0; i < rim.length; i += 2) {
            rim[i] = 0.3f * radius * (float) Math.sin(TURN * i / 12);
            rim[i + 1] = 0.3f * radius * (float) Math.cos(TURN * i / 12);
        }
        Color heart = Color.srgb(heartSrgb);
        flower.fan(head.translate(0, 0.01f + 0.3f * radius * cup, 0), 0, heart, heart.times(0.7f), rim);
        return flower.plant();
    }

    /** A tapering spike of florets, like a lupin's. */
    static Plant spike(int lowSrgb, int highSrgb) {
        Flowers flower = new Flowers();
        int florets = 18;
        for (int i = 0; i < florets; i++) {
            float up = (float) i / florets;
            float size = 0.1f - 0.055f * up;
            Matrix4f place = new Matrix4f()
                    .translation(0, 0.6f + 0.4f * up, 0)
                    .rotateY(2.4f * i)
                    .rotateX(-0.7f);
            float[] outline = {-0.5f * size, 0.7f * size, 0, 1.1f * size, 0.5f * size, 0.7f * size};
            flower.fan(place, 0, Color.srgb(lowSrgb), Color.srgb(highSrgb).times(0.7f + 0.4f * up), outline);
        }
        return flower.plant();
    }

    /** Triangles that face +Y, from a hub on the Z axis to an outline given as X and Z. */
    private void fan(Matrix4f place, float hubZ, Color inner, Color outer, float... outline) {
        int hub = positions.position() / 3;
        corner(place, 0, hubZ, inner);
        for (int i = 0; i < outline.length / 2; i++) {
            corner(place, outline[2 * i], outline[2 * i + 1], outer);
            if (i > 0) indices.put(hub).put(hub + i).put(hub + i + 1);
        }
    }

    private void corner(Matrix4f place, float x, float z, Color color) {
        Vector3f point = place.transformPosition(new Vector3f(x, 0, z));
        Vector3f normal = place.transformDirection(new Vector3f(0, 1, 0));
        positions.put(point.x).put(point.y).put(point.z);
        normals.put(normal.x).put(normal.y).put(normal.z);
        colors.put(color.r()).put(color.g()).put(color.b()).put(1);
    }

    private Plant plant() {
        Mesh mesh = Mesh.builder()
                .name("flower")
                .positions(filled(positions))
                .attribute(Attribute.NORMAL, filled(normals))
                .attribute(Attribute.COLOR, filled(colors))
                .indices(Arrays.copyOf(indices.array(), indices.position()))
                .levels()
                .build();
        return Plant.of(mesh, PETALS).withFlexibility(0.85f);
    }

    private static float[] filled(FloatBuffer buffer) {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }
}

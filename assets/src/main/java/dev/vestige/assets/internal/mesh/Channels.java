package dev.vestige.assets.internal.mesh;

import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.CustomAttribute;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The numbers at each vertex that a level should keep, besides its position.
 *
 * <p>meshoptimizer counts a channel's error times the width of the patch that has it. That suits a <em>shade</em>, such as a
 * normal or a colour. A <em>length</em>, such as how far a pose moves a vertex or a texture slides, should count in full, so its
 * weight is one over the width of a level's patches.
 */
final class Channels {
    /** meshoptimizer takes 32 in all. Past these numbers, channels are shared, and their values added with random signs. */
    private static final int MOST_LENGTHS = 15;

    private static final int MOST_SHADES = 12;

    /** Of a patch's width, the share that counts as error where a shade is off by 1. */
    private static final float SHADE_WEIGHT = 0.25f;

    /** The area of the patch that one collapse changes: the triangles around a vertex. */
    private static final int PATCH_TRIANGLES = 6;

    /** A texture that slides over a surface shows less than an outline that moves as far. */
    private static final float SLIDE_WEIGHT = 0.5f;

    private final Mesh mesh;
    private final Random signs = new Random(1);
    private final Group lengths = new Group(MOST_LENGTHS);
    private final Group shades = new Group(MOST_SHADES);
    private final double area;

    private final class Group {
        final List<float[]> channels = new ArrayList<>();
        final int most;
        int added;

        Group(int most) {
            this.most = most;
        }

        void add(@Nullable FloatBuffer values, double factor) {
            int width = values == null ? 0 : values.limit() / mesh.vertexCount();
            for (int component = 0; values != null && component < width; component++) {
                if (channels.size() < most) channels.add(new float[mesh.vertexCount()]);
                float[] channel = channels.get(added++ % most);
                double signed = signs.nextBoolean() ? factor : -factor;
                for (int v = 0; v < channel.length; v++) {
                    channel[v] += (float) (signed * values.get(width * v + component));
                }
            }
        }

        void addWithMorphs(Attribute attribute, double factor) {
            add(mesh.attribute(attribute), factor);
            for (MorphTarget target : mesh.morphTargets()) add(target.deltas(attribute), factor);
        }
    }

    Channels(Mesh mesh, Likeness likeness) {
        this.mesh = mesh;
        area = area(mesh.positions());
        for (float[] moves : TrialPoses.of(mesh)) lengths.add(FloatBuffer.wrap(moves), 1);
        for (MorphTarget target : mesh.morphTargets()) lengths.add(target.deltas(Attribute.POSITION), 1);
        if (likeness == Likeness.LOOK) {
            addCoordinates(Attribute.UV0);
            addCoordinates(Attribute.UV1);
            shades.addWithMorphs(Attribute.NORMAL, 1);
            shades.addWithMorphs(Attribute.COLOR, 2);
            for (CustomAttribute attribute : mesh.customAttributes()) shades.add(mesh.custom(attribute.name()), 2);
        }
    }

    private void addCoordinates(Attribute attribute) {
        FloatBuffer uvs = mesh.attribute(attribute);
        if (uvs == null) return;
        // Coordinates that span no area, as for a palette or a ramp, pick colours.
        double uvArea = area(uvs);
        if (uvArea > 1e-6) {
            lengths.addWithMorphs(attribute, SLIDE_WEIGHT * Math.sqrt(area / uvArea));
        } else {
            shades.addWithMorphs(attribute, 2);
        }
    }

    /** Sums the triangles' areas, in a space of two or three dimensions. */
    private double area(FloatBuffer points) {
        IntBuffer indices = mesh.indices();
        Vector3d a = new Vector3d(), b = new Vector3d(), c = new Vector3d();
        double sum = 0;
        while (indices.hasRemaining()) {
            load(points, indices.get(), a);
            sum += load(points, indices.get(), b)
                    .sub(a)
                    .cross(load(points, indices.get(), c).sub(a))
                    .length();
        }
        return sum / 2;
    }

    private Vector3d load(FloatBuffer points, int vertex, Vector3d dest) {
        int width = points.limit() / mesh.vertexCount();
        int at = width * vertex;
        return dest.set(points.get(at), points.get(at + 1), width == 3 ? points.get(at + 2) : 0);
    }

    int count() {
        return lengths.channels.size() + shades.channels.size();
    }

    /** Stores {@link #count()} values for each vertex. */
    void interleave(FloatBuffer dest) {
        List<float[]> all = new ArrayList<>(lengths.channels);
        all.addAll(shades.channels);
        for (int channel = 0; channel < all.size(); channel++) {
            float[] values = all.get(channel);
            for (int v = 0; v < values.length; v++) dest.put(all.size() * v + channel, values[v]);
        }
    }

    /** Returns the side of a square with the mean area of a level's triangles. */
    float facetWidth(int triangles) {
        return (float) Math.sqrt(area / triangles);
    }

    /** Stores each channel's weight for a level of so many triangles. */
    void weigh(int triangles, FloatBuffer dest) {
        float perWidth = area > 0 ? 1 / (facetWidth(triangles) * (float) Math.sqrt(PATCH_TRIANGLES)) : 0;
        for (int i = 0; i < count(); i++) dest.put(i, i < lengths.channels.size() ? perWidth : SHADE_WEIGHT);
    }
}

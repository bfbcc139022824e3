package dev.vestige.samples.creatures;

import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A creature as it is put together: a skeleton, parts, and what its clips need to know of them. */
final class Body {
    static final float METRES = 0.01f;

    /** A limb of three bones, the last of them a foot, and the shares of the walk's and the run's cycle at which it lands. */
    record Leg(Limb limb, double walkPhase, double runPhase) {}

    private record Part(String name, Material material, List<Shape> shapes) {}

    final List<Bone> bones = new ArrayList<>();
    final List<Bone> eyes = new ArrayList<>();
    final List<Leg> legs = new ArrayList<>();
    final List<Sway> sways = new ArrayList<>();
    final Bone root = bone("root", null, new Vector3f());
    final Gait walk;
    final Gait run;

    private final List<Part> parts = new ArrayList<>();

    Body(Gait walk, Gait run) {
        this.walk = walk;
        this.run = run;
    }

    Bone bone(String name, @Nullable Bone parent, Vector3fc rest) {
        bones.add(new Bone(bones.size(), name, parent, rest));
        return bones.get(bones.size() - 1);
    }

    Bone bone(String name) {
        return bones.stream()
                .filter(bone -> bone.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Limb limb(Bone parent, Side side) {
        return new Limb(this, parent, side);
    }

    void part(String name, List<Shape> shapes) {
        part(name, Coat.FUR, shapes);
    }

    void part(String name, Material material, List<Shape> shapes) {
        parts.add(new Part(name, material, shapes));
    }

    /** The vertices of the parts with some names. */
    List<Shape.Vertex> vertices(Set<String> partNames) {
        List<Shape.Vertex> vertices = new ArrayList<>();
        for (Part part : parts) {
            if (partNames.contains(part.name)) part.shapes.forEach(shape -> vertices.addAll(shape.vertices));
        }
        return vertices;
    }

    /** The model, in metres and not yet dyed. */
    Model model(String name) {
        Model.Builder model = Model.builder().name(name);
        List<Matrix4f> inverseBinds = new ArrayList<>();
        for (Bone bone : bones) {
            Vector3f offset = bone.offset().mul(METRES);
            Bone parent = bone.parent();
            model.addNode(bone.name())
                    .parent(parent == null ? ModelNode.NO_PARENT : parent.index())
                    .position(offset.x, offset.y, offset.z);
            inverseBinds.add(new Matrix4f().translation(bone.rest().mul(-METRES, new Vector3f())));
        }
        Skin skin = Skin.of(IntStream.range(0, bones.size()).toArray(), inverseBinds);
        ModelNode.Builder skinned = model.addNode("skin").skin(skin);
        for (Part part : parts) skinned.part(mesh(name + " " + part.name, part.shapes), part.material);
        new Clips(this).all().forEach(model::addClip);
        return model.build();
    }

    private static Mesh mesh(String name, List<Shape> shapes) {
        List<Shape.Vertex> vertices = new ArrayList<>();
        IntStream.Builder triangles = IntStream.builder();
        for (Shape shape : shapes) {
            for (int index : shape.triangles(vertices.size())) triangles.add(index);
            vertices.addAll(shape.vertices);
        }
        int[] indices = triangles.build().toArray();
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer paint = FloatBuffer.allocate(4 * vertices.size());
        FloatBuffer weights = FloatBuffer.allocate(4 * vertices.size());
        IntBuffer joints = IntBuffer.allocate(4 * vertices.size());
        for (Shape.Vertex v : vertices) {
            positions.put(v.position().x * METRES).put(v.position().y * METRES).put(v.position().z * METRES);
            paint.put(v.paint().x).put(v.paint().y).put(v.paint().z).put(v.paint().w);
            joints.put(new int[] {v.from().index(), v.to().index(), 0, 0});
            weights.put(new float[] {1 - v.share(), v.share(), 0, 0});
        }
        return Mesh.builder()
                .name(name)
                .positions(positions.array())
                .attribute(Attribute.NORMAL, normals(vertices, indices))
                .custom("paint", 4, paint.array())
                .influences(4, joints.array(), weights.array())
                .indices(indices)
                // Each level in view is a draw, so a wider crowd would take more. A cascade uses one level.
                .levels(Likeness.LOOK)
                .build();
    }

    /** Max's weights, which are exact for a sphere however unevenly it is divided. */
    private static float[] normals(List<Shape.Vertex> vertices, int[] indices) {
        Vector3f[] sums = new Vector3f[vertices.size()];
        Arrays.setAll(sums, i -> new Vector3f());
        for (int i = 0; i < indices.length; i++) {
            Vector3fc corner = vertices.get(indices[i]).position();
            Vector3f one =
                    vertices.get(indices[i - i % 3 + (i + 1) % 3]).position().sub(corner, new Vector3f());
            Vector3f two =
                    vertices.get(indices[i - i % 3 + (i + 2) % 3]).position().sub(corner, new Vector3f());
            sums[indices[i]].fma(1 / (one.lengthSquared() * two.lengthSquared()), one.cross(two));
        }
        FloatBuffer normals = FloatBuffer.allocate(3 * sums.length);
        for (Vector3f sum : sums) normals.put(sum.normalize().x).put(sum.y).put(sum.z);
        return normals.array();
    }
}

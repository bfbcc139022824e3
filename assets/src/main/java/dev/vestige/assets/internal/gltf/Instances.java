package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.ModelNode;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** A node's {@code EXT_mesh_gpu_instancing}; without it, there are no instances. */
final class Instances {
    private final float @Nullable [] translations;
    private final float @Nullable [] rotations;
    private final float @Nullable [] scales;
    private int count;

    Instances(Json extension, Accessors accessors) {
        Json attributes = extension.get("attributes");
        translations = read(attributes.get("TRANSLATION"), ElementType.VEC3, accessors);
        rotations = read(attributes.get("ROTATION"), ElementType.VEC4, accessors);
        scales = read(attributes.get("SCALE"), ElementType.VEC3, accessors);
    }

    int count() {
        return count;
    }

    void addTo(ModelNode.Builder node) {
        if (count == 0) return;
        Matrix4f matrix = new Matrix4f();
        Quaternionf turn = new Quaternionf();
        for (int i = 0; i < count; i++) {
            matrix.identity();
            if (translations != null) {
                matrix.translate(translations[3 * i], translations[3 * i + 1], translations[3 * i + 2]);
            }
            if (rotations != null) {
                turn.set(rotations[4 * i], rotations[4 * i + 1], rotations[4 * i + 2], rotations[4 * i + 3]);
                matrix.rotate(turn.normalize());
            }
            if (scales != null) matrix.scale(scales[3 * i], scales[3 * i + 1], scales[3 * i + 2]);
            node.instance(matrix);
        }
    }

    private float @Nullable [] read(Json reference, ElementType type, Accessors accessors) {
        if (!reference.isPresent()) return null;
        if (count == 0) count = accessors.numbers(reference, type).count();
        if (count == 0) throw reference.fault("has no elements");
        return accessors.numbers(reference, count, "instance", type).data;
    }
}

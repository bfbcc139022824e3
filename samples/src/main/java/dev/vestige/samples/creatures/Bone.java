package dev.vestige.samples.creatures;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A joint of a skeleton, whose axes at rest are the model's. The index is that of its node and of its joint in the skin. */
record Bone(int index, String name, @Nullable Bone parent, Vector3fc rest) {
    /** Where it rests in its parent's space. */
    Vector3f offset() {
        return parent == null ? new Vector3f(rest) : rest.sub(parent.rest, new Vector3f());
    }
}

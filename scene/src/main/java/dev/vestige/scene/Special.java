package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import org.jspecify.annotations.Nullable;

/** What sets a slot apart from a rigid mesh at its node: a skeleton, a deformation, a matrix of its own or a group. */
final class Special {
    final @Nullable Skeleton skeleton;
    final @Nullable Deformation deformation;
    final float @Nullable [] instance;
    final @Nullable Instances group;

    Special(
            @Nullable Skeleton skeleton,
            @Nullable Deformation deformation,
            float @Nullable [] instance,
            @Nullable Instances group) {
        this.skeleton = skeleton;
        this.deformation = deformation;
        this.instance = instance;
        this.group = group;
    }
}

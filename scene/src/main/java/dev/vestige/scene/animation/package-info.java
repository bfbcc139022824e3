/** Keyframed clips and skins, as glTF defines them. All are immutable and name nodes by their index in a model. */
@NullMarked
package dev.vestige.scene.animation;

import org.jspecify.annotations.NullMarked;

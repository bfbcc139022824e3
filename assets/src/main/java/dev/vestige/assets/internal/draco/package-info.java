/** Draco meshes, checked here and decoded by Assimp. */
@NullMarked
package dev.vestige.assets.internal.draco;

import org.jspecify.annotations.NullMarked;

/** Decals that are projected from depth, or cut from a mesh. */
@NullMarked
package dev.vestige.features.decal.decals;

import org.jspecify.annotations.NullMarked;

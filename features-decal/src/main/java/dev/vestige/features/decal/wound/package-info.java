/** Wounds on skinned, morphed and rigid meshes. */
@NullMarked
package dev.vestige.features.decal.wound;

import org.jspecify.annotations.NullMarked;

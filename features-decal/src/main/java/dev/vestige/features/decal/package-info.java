/** The front door: {@link dev.vestige.features.decal.Marks} leaves a mark where a ray hit, and saves and restores them all. */
@NullMarked
package dev.vestige.features.decal;

import org.jspecify.annotations.NullMarked;

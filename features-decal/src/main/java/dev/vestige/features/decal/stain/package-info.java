/** Lasting marks that are stamped into a surface. */
@NullMarked
package dev.vestige.features.decal.stain;

import org.jspecify.annotations.NullMarked;

/** Ponds, lakes and seas. */
@NullMarked
package dev.vestige.features.environment.water;

import org.jspecify.annotations.NullMarked;

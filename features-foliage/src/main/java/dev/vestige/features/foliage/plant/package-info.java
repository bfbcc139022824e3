/** Grass and other plants. */
@NullMarked
package dev.vestige.features.foliage.plant;

import org.jspecify.annotations.NullMarked;

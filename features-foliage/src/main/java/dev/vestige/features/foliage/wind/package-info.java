/** The wind in the plants. */
@NullMarked
package dev.vestige.features.foliage.wind;

import org.jspecify.annotations.NullMarked;

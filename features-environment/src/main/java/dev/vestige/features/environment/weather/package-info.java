/** Clouds, rain, snow and mist. */
@NullMarked
package dev.vestige.features.environment.weather;

import org.jspecify.annotations.NullMarked;

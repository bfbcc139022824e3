/** The sample {@code weather}. */
@NullMarked
package dev.vestige.samples.weather;

import org.jspecify.annotations.NullMarked;

/** The sample {@code grass}. */
@NullMarked
package dev.vestige.samples.grass;

import org.jspecify.annotations.NullMarked;

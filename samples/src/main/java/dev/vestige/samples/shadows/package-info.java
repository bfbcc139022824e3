/** The {@code shadows} sample: cascaded and projected shadows side by side, under a moving sun and among lamps. */
@NullMarked
package dev.vestige.samples.shadows;

import org.jspecify.annotations.NullMarked;

/** Smooth edges. */
@NullMarked
package dev.vestige.pipeline.antialias;

import org.jspecify.annotations.NullMarked;

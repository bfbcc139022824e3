/** Colour grading. */
@NullMarked
package dev.vestige.pipeline.grading;

import org.jspecify.annotations.NullMarked;

/** A picture behind everything. */
@NullMarked
package dev.vestige.pipeline.sky;

import org.jspecify.annotations.NullMarked;

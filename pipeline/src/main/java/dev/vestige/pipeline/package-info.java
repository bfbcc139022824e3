/** Draws scenes: start with {@link dev.vestige.pipeline.Renderer}. */
@NullMarked
package dev.vestige.pipeline;

import org.jspecify.annotations.NullMarked;

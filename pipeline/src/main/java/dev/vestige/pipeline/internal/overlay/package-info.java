/** Gathers a frame's overlay into batches, and draws them. */
@NullMarked
package dev.vestige.pipeline.internal.overlay;

import org.jspecify.annotations.NullMarked;

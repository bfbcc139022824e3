/** Puts a frame's views together: each target's own picture, with the other views laid over it in its last pass. */
@NullMarked
package dev.vestige.pipeline.internal.compose;

import org.jspecify.annotations.NullMarked;

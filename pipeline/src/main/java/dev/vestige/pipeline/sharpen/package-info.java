/** Rendering at a lower scale, and sharpening the result. */
@NullMarked
package dev.vestige.pipeline.sharpen;

import org.jspecify.annotations.NullMarked;

/** Turns declared stages into render passes, with no device. */
@NullMarked
package dev.vestige.pipeline.internal.plan;

import org.jspecify.annotations.NullMarked;

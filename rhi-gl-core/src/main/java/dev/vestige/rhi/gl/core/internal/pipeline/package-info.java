/** Pipelines as programs, and binding what they read. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.pipeline;

import org.jspecify.annotations.NullMarked;

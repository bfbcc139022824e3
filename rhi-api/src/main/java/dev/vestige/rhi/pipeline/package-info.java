/** Pipelines: shaders together with the fixed state that they run under. */
@NullMarked
package dev.vestige.rhi.pipeline;

import org.jspecify.annotations.NullMarked;

/** Pipelines, their layouts and their cache. */
@NullMarked
package dev.vestige.rhi.vk.internal.pipeline;

import org.jspecify.annotations.NullMarked;

/** Presenting to a window. */
@NullMarked
package dev.vestige.rhi.vk.internal.surface;

import org.jspecify.annotations.NullMarked;

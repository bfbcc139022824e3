/** Render passes, with the layouts and dependencies of their subpasses. */
@NullMarked
package dev.vestige.rhi.vk.internal.pass;

import org.jspecify.annotations.NullMarked;

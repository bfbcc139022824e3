/** Render passes and their subpasses, as framebuffers. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.pass;

import org.jspecify.annotations.NullMarked;

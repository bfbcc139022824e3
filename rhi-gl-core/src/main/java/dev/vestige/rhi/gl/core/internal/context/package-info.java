/** Making contexts, keeping the right one current, and hearing of its errors. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.context;

import org.jspecify.annotations.NullMarked;

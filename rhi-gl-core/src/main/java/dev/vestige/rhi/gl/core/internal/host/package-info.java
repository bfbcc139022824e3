/** Taking turns in a context that belongs to another program. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.host;

import org.jspecify.annotations.NullMarked;

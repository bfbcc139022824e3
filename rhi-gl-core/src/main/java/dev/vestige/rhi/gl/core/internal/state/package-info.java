/** The cache that sends the driver only the state that differs. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.state;

import org.jspecify.annotations.NullMarked;

/** Moving bytes and texels to, within and from the device. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.transfer;

import org.jspecify.annotations.NullMarked;

/** The backend, its device, and the device's commands and surface. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.device;

import org.jspecify.annotations.NullMarked;

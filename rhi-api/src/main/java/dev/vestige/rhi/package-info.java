/** Where a program starts: {@link dev.vestige.rhi.Rhi} finds the backends and opens a device. */
@NullMarked
package dev.vestige.rhi;

import org.jspecify.annotations.NullMarked;

/** GL's calls and constants, and what a driver has of them. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.driver;

import org.jspecify.annotations.NullMarked;

/** Showing pictures in a window, and what a window must supply for that. */
@NullMarked
package dev.vestige.rhi.surface;

import org.jspecify.annotations.NullMarked;

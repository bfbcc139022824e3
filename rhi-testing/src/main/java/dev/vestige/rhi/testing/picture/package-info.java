/** Comparing pictures within a stated tolerance. */
@NullMarked
package dev.vestige.rhi.testing.picture;

import org.jspecify.annotations.NullMarked;

/** The layer that counts what reaches the backend. */
@NullMarked
package dev.vestige.rhi.internal.counting;

import org.jspecify.annotations.NullMarked;

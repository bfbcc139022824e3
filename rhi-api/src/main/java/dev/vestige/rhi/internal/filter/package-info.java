/** The layer that drops commands which change nothing. */
@NullMarked
package dev.vestige.rhi.internal.filter;

import org.jspecify.annotations.NullMarked;

/** A triangle, drawn with the RHI alone. */
@NullMarked
package dev.vestige.samples.triangle;

import org.jspecify.annotations.NullMarked;

/** The {@code wounds} and {@code stains} samples, and the yard that both are set in. */
@NullMarked
package dev.vestige.samples.marks;

import org.jspecify.annotations.NullMarked;

/** The {@code vestige bench} command. */
@NullMarked
package dev.vestige.benchmarks;

import org.jspecify.annotations.NullMarked;

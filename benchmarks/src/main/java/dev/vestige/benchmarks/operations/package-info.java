/** The library's operations, each timed through the public API on a small and a large input. */
@NullMarked
package dev.vestige.benchmarks.operations;

import org.jspecify.annotations.NullMarked;

/** Races Vestige against other engines and its own baselines, and reports the ratios as tables and a chart. */
@NullMarked
package dev.vestige.benchmarks.compare;

import org.jspecify.annotations.NullMarked;

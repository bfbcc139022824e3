/** The method of {@code peers/SCENES.md}: how frames and launches are timed. */
@NullMarked
package dev.vestige.benchmarks.timing;

import org.jspecify.annotations.NullMarked;

/** The {@code crowd} sample: creatures that roam a meadow, in the same few draws however many there are. */
@NullMarked
package dev.vestige.samples.crowd;

import org.jspecify.annotations.NullMarked;

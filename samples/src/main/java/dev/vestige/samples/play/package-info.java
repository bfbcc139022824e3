/** Plays a sample, in a window or headless. */
@NullMarked
package dev.vestige.samples.play;

import org.jspecify.annotations.NullMarked;

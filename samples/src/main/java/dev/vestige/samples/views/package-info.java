/** The {@code views} sample: split screen with a minimap, figures that aim a tool, a HUD and debug shapes. */
@NullMarked
package dev.vestige.samples.views;

import org.jspecify.annotations.NullMarked;

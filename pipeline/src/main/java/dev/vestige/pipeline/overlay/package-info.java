/** Two-dimensional drawing over a finished frame: a HUD, text, or a user interface library's triangles. */
@NullMarked
package dev.vestige.pipeline.overlay;

import org.jspecify.annotations.NullMarked;

/** Lines, points and wire shapes in the world, for seeing what a program is doing. */
@NullMarked
package dev.vestige.pipeline.debug;

import org.jspecify.annotations.NullMarked;

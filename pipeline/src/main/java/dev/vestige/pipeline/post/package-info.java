/** Functions of the scene's pixels: the user's own, and dimming. */
@NullMarked
package dev.vestige.pipeline.post;

import org.jspecify.annotations.NullMarked;

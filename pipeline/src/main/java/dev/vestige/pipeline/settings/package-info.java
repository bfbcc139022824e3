/** How a renderer draws, as opposed to what a scene holds. */
@NullMarked
package dev.vestige.pipeline.settings;

import org.jspecify.annotations.NullMarked;

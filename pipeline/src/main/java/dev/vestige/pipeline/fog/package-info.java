/** Distance and height fog. */
@NullMarked
package dev.vestige.pipeline.fog;

import org.jspecify.annotations.NullMarked;

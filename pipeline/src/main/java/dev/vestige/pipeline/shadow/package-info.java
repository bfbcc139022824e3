/** The sun's shadows. */
@NullMarked
package dev.vestige.pipeline.shadow;

import org.jspecify.annotations.NullMarked;

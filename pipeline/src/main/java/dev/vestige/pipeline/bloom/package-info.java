/** The glow around bright light. */
@NullMarked
package dev.vestige.pipeline.bloom;

import org.jspecify.annotations.NullMarked;

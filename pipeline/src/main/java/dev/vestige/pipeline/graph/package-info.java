/** What a frame is declared with: stages, and the targets that they read and write. Passes follow from those alone. */
@NullMarked
package dev.vestige.pipeline.graph;

import org.jspecify.annotations.NullMarked;

/** Ambient occlusion from depth. */
@NullMarked
package dev.vestige.pipeline.occlusion;

import org.jspecify.annotations.NullMarked;

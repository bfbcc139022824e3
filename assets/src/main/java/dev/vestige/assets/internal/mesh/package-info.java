/** Levels of detail, made with meshoptimizer. */
@NullMarked
package dev.vestige.assets.internal.mesh;

import org.jspecify.annotations.NullMarked;

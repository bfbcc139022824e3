/** Offsets that bend the picture. */
@NullMarked
package dev.vestige.pipeline.distortion;

import org.jspecify.annotations.NullMarked;

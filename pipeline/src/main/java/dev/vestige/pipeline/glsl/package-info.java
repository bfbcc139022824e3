/** GLSL text, and the names by which Java declarations appear in it. */
@NullMarked
package dev.vestige.pipeline.glsl;

import org.jspecify.annotations.NullMarked;

/** The GLSL that every stage can include, and the block of global parameters. */
@NullMarked
package dev.vestige.pipeline.internal.shader;

import org.jspecify.annotations.NullMarked;

/** Turns SPIR-V into the GLSL and ESSL that OpenGL and OpenGL ES take. */
@NullMarked
package dev.vestige.rhi.shader.glsl;

import org.jspecify.annotations.NullMarked;

/** The OpenGL backend's provider and its binding. */
@NullMarked
package dev.vestige.rhi.gl.internal;

import org.jspecify.annotations.NullMarked;

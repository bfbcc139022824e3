/** The OpenGL ES backend's provider and its binding. */
@NullMarked
package dev.vestige.rhi.gles.internal;

import org.jspecify.annotations.NullMarked;

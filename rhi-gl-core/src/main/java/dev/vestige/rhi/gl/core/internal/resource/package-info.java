/** Buffers, textures, samplers and the other plain GL objects. */
@NullMarked
package dev.vestige.rhi.gl.core.internal.resource;

import org.jspecify.annotations.NullMarked;

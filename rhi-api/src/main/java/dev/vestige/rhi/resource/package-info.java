/** Buffers, textures and samplers, and the bind groups that hand them to shaders. */
@NullMarked
package dev.vestige.rhi.resource;

import org.jspecify.annotations.NullMarked;

/** Memory, buffers, textures, samplers and bind groups. */
@NullMarked
package dev.vestige.rhi.vk.internal.resource;

import org.jspecify.annotations.NullMarked;

package dev.vestige.rhi.pass;

import dev.vestige.rhi.resource.Resource;

/** Attachments and the subpasses that draw to them, made once and begun in every frame. It does not own its textures. */
public interface RenderPass extends Resource {
    /** What the pass was made from. */
    RenderPassDescriptor descriptor();
}

package dev.vestige.pipeline.shadow;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A texture that takes no memory until it is first asked for. */
final class LateTexture implements Supplier<Texture>, Resource {
    final TextureDescriptor descriptor;

    private final Device device;
    private @Nullable Texture texture;

    LateTexture(Device device, TextureDescriptor descriptor) {
        this.device = device;
        this.descriptor = descriptor;
    }

    @Override
    public Texture get() {
        if (texture == null) texture = device.createTexture(descriptor);
        return texture;
    }

    @Override
    public String label() {
        return descriptor.label();
    }

    @Override
    public void close() {
        if (texture != null) texture.close();
    }
}

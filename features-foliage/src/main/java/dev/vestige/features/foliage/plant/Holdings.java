package dev.vestige.features.foliage.plant;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Resources that are released together, also when making a later one has failed. It can be filled again. */
final class Holdings implements Resource {
    /** A texel of a table is four floats. */
    static final int TEXEL_BYTES = 16;

    final Device device;

    private final List<Resource> held = new ArrayList<>();

    Holdings(Device device) {
        this.device = device;
    }

    static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count).order(ByteOrder.nativeOrder());
    }

    <R extends Resource> R hold(R resource) {
        held.add(resource);
        return resource;
    }

    Buffer buffer(String label, BufferUsage usage, ByteBuffer contents) {
        Buffer buffer = hold(device.createBuffer(BufferDescriptor.of(label, contents.remaining(), usage)));
        device.commands().writeBuffer(buffer, 0, contents);
        return buffer;
    }

    /** A texture for so many texels, in rows of a width. */
    Texture table(String label, int texels, int width) {
        int rows = (texels + width - 1) / width;
        return hold(device.createTexture(
                TextureDescriptor.of(label, Format.RGBA32F, Math.min(texels, width), rows, TextureUsage.SAMPLED)));
    }

    @Override
    public String label() {
        return "plants";
    }

    @Override
    public void close() {
        while (!held.isEmpty()) held.remove(held.size() - 1).close();
    }
}

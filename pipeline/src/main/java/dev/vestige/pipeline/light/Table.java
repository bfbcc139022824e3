package dev.vestige.pipeline.light;

import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** An array of floats for shaders, folded into the rows of a texture, since the oldest devices have no storage buffers. */
final class Table {
    /** As long a row as every device allows; lamps.glsl has it too. */
    private static final int WIDTH = 2048;

    /** Whoever makes the table closes this. */
    final Texture texture;

    final Target target;

    private final Device device;
    private final Format format;
    private final ByteBuffer bytes;
    private final FloatBuffer floats;
    private final TextureRegion region = new TextureRegion(0, 0, 0, 0);

    Table(Device device, String name, Format format, int texels) {
        this.device = device;
        this.format = format;
        int rows = (texels + WIDTH - 1) / WIDTH;
        bytes = ByteBuffer.allocateDirect(rows * WIDTH * format.bytes()).order(ByteOrder.nativeOrder());
        floats = bytes.asFloatBuffer();
        texture = device.createTexture(TextureDescriptor.of(name, format, WIDTH, rows, TextureUsage.SAMPLED));
        target = Target.persistent(name, texture).withSampler(SamplerDescriptor.nearest("table"));
    }

    /** Uploads the texels from one index to before another, from an array that starts at texel 0. */
    void upload(float[] values, int from, int to) {
        int channels = format.channels();
        floats.put(from * channels, values, from * channels, (to - from) * channels);
        int row = from / WIDTH;
        int rows = (to - 1) / WIDTH - row + 1;
        if (rows == 1) {
            region.rectangle(from % WIDTH, row, to - from, 1);
        } else {
            region.rectangle(0, row, WIDTH, rows);
        }
        int first = row * WIDTH + region.x();
        bytes.limit((first + rows * region.width()) * format.bytes()).position(first * format.bytes());
        device.commands().writeTexture(texture, region, bytes);
    }
}

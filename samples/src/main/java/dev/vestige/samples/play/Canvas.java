package dev.vestige.samples.play;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.report.PassReport;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.Image;
import java.util.List;
import java.util.Map;

/** The texture that a program draws to, and what the last frame cost. */
public final class Canvas implements AutoCloseable {
    private static final Counter[] COUNTERS = Counter.values();

    private final Device device;
    private final long[] lastFrame = new long[COUNTERS.length];
    private Texture texture;

    /** Makes a texture of so many pixels, in {@code RGBA8_SRGB} or {@code RGBA8}. */
    public Canvas(Device device, Format format, int width, int height) {
        this.device = device;
        texture = createTexture(format, width, height);
    }

    /** Replaces the texture, unless it has this size already. */
    public void resize(int width, int height) {
        TextureDescriptor old = texture.descriptor();
        if (width != old.width() || height != old.height()) {
            texture.close();
            texture = createTexture(old.format(), width, height);
        }
    }

    /** Records a frame of a program. */
    public void draw(Program program) {
        for (Counter counter : COUNTERS) lastFrame[counter.ordinal()] = device.count(counter);
        program.draw(texture);
        for (Counter counter : COUNTERS) lastFrame[counter.ordinal()] = device.count(counter) - count(counter);
    }

    /** The texture, until the next resize. */
    public Texture texture() {
        return texture;
    }

    /** Waits for the last frame and reads it back. */
    public Image picture() {
        try (Readback readback = device.commands().readTexture(texture, TextureRegion.of(texture))) {
            return Image.wrap(texture.descriptor().width(), texture.descriptor().height(), readback.await());
        }
    }

    /** The last frame's report. A program without a renderer is one pass, with the device's own counts. */
    public FrameReport report(Program program, String name) {
        return program.report().orElseGet(() -> counted(name));
    }

    private FrameReport counted(String name) {
        TextureDescriptor picture = texture.descriptor();
        return new FrameReport(
                device.info().backend(),
                device.info().name(),
                RenderSettings.DEFAULT.tier(),
                List.of(),
                Map.of(),
                count(Counter.DRAWS),
                count(Counter.TRIANGLES),
                count(Counter.STATE_CALLS),
                count(Counter.STATE_CALLS_FILTERED),
                count(Counter.UPLOADED_BYTES),
                device.count(Counter.RESIDENT_BYTES),
                (int) count(Counter.PASSES),
                0,
                0,
                (long) picture.width() * picture.height() * picture.format().bytes(),
                List.of(new PassReport(
                        name, List.of(name), count(Counter.DRAWS), List.of(), List.of(picture.label()), null)));
    }

    private long count(Counter counter) {
        return lastFrame[counter.ordinal()];
    }

    private Texture createTexture(Format format, int width, int height) {
        return device.createTexture(TextureDescriptor.of("picture", format, width, height, TextureUsage.ATTACHMENT));
    }

    @Override
    public void close() {
        texture.close();
    }
}

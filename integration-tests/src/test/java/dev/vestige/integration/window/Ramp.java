package dev.vestige.integration.window;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.window.Key;
import dev.vestige.window.Window;
import java.nio.ByteBuffer;

/**
 * Shows every byte value in a window, with validation, until Escape. It takes the backend and the picture's format, and first
 * presents other formats, sizes and pacings, for which a swapchain must be made anew.
 */
public final class Ramp {
    static final int WIDTH = 256;
    static final int HEIGHT = 32;

    private Ramp() {}

    static ByteBuffer pixels() {
        ByteBuffer rgba = ByteBuffer.allocate(WIDTH * HEIGHT * 4);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                rgba.put((byte) x).put((byte) (255 - x)).put((byte) (8 * y)).put((byte) 255);
            }
        }
        return rgba.flip();
    }

    public static void main(String[] args) {
        DeviceOptions options = DeviceOptions.DEFAULT.withBackend(args[0]).withValidation(Validation.FULL);
        try (Window window = Window.open("Ramp", 40, 20);
                Device device = Rhi.open(options.withHost(window));
                Texture plain = ramp(device, Format.RGBA8);
                Texture srgb = ramp(device, Format.RGBA8_SRGB)) {
            Surface surface = device.surface().orElseThrow();
            for (int frame = 0; frame < 12 && window.poll(); frame++) {
                window.setSize(40 + frame / 4, 20);
                surface.setPacing(frame / 3 % 2 == 0 ? Surface.Pacing.IMMEDIATE : Surface.Pacing.VSYNC);
                surface.present(frame / 2 % 2 == 0 ? plain : srgb);
            }
            window.setSize(WIDTH, HEIGHT);
            while (window.poll() && !window.keyboard().wasPressed(Key.ESCAPE)) {
                surface.present(Format.valueOf(args[1]) == Format.RGBA8 ? plain : srgb);
            }
        }
    }

    private static Texture ramp(Device device, Format format) {
        Texture ramp =
                device.createTexture(TextureDescriptor.of("ramp", format, WIDTH, HEIGHT, TextureUsage.ATTACHMENT));
        device.commands().writeTexture(ramp, TextureRegion.of(ramp), pixels());
        return ramp;
    }
}

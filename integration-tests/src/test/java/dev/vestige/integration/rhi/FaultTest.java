package dev.vestige.integration.rhi;

import static dev.vestige.integration.rhi.Canvas.GREEN;
import static dev.vestige.integration.rhi.Canvas.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.junit.TestDevices;

class FaultTest {
    @OnEachBackend(validation = Validation.ESSENTIAL)
    void greenIsDrawnAfterARedTextureWasClosed(Device device) {
        for (int color : new int[] {RED, GREEN, RED, GREEN}) {
            try (Canvas canvas = new Canvas(device)) {
                assertThat(canvas.show(canvas.paint(color))).isEqualTo(color);
            }
            device.waitIdle();
        }
    }

    @OnEachBackend(validation = Validation.ESSENTIAL)
    void aTextureBeyondTheLimitIsRefused(Device device) {
        assertThatThrownBy(() -> device.createTexture(TextureDescriptor.of("huge", Format.RGBA8, 100_000, 100_000)))
                .isInstanceOf(ValidationException.class)
                .hasMessageContainingAll(
                        "'huge'", "100000", "" + device.capabilities().limit(Limit.TEXTURE_SIZE));
        assertUsable(device);
    }

    @OnEachBackend
    void aTextureWithinTheLimitsButBeyondAnyMemoryIsRefused(Device device) {
        int side = device.capabilities().limit(Limit.TEXTURE_SIZE);
        TextureDescriptor terabytes = TextureDescriptor.of("vast", Format.RGBA32F, side, side, TextureUsage.SAMPLED)
                .withShape(TextureShape.ARRAY, device.capabilities().limit(Limit.ARRAY_LAYERS));
        assertThatThrownBy(() -> device.createTexture(terabytes))
                .isInstanceOf(OutOfDeviceMemoryException.class)
                .hasMessageContaining("'vast'");
        assertUsable(device);
    }

    @OnEachBackend
    void aNewDeviceWorksAfterOneWasLostInAPass(DeviceOptions options) {
        try (Device lost = TestDevices.open(options)) {
            Canvas canvas = new Canvas(lost);
            Texture red = canvas.paint(RED);
            canvas.show(red);
            Attachment target = Attachment.of(canvas.target(Format.RGBA8), Load.CLEAR, Store.KEEP);
            lost.commands()
                    .beginPass(lost.createRenderPass(RenderPassDescriptor.of("cut short", target)), new ClearValues());
            lost.simulateLoss();
            assertThatThrownBy(lost.commands()::endPass).isInstanceOf(DeviceLostException.class);
            assertThatThrownBy(() -> canvas.show(red)).isInstanceOf(DeviceLostException.class);
            canvas.close();
        }
        try (Device fresh = TestDevices.open(options)) {
            assertUsable(fresh);
        }
    }

    @OnEachBackend
    void aDeviceClosesInTheMiddleOfAPassAndNamesWhatWasLeftOpen(DeviceOptions options) {
        Device device = TestDevices.open(options);
        Attachment target = Attachment.of(new Canvas(device).target(Format.RGBA8), Load.CLEAR, Store.KEEP);
        device.commands()
                .beginPass(device.createRenderPass(RenderPassDescriptor.of("cut short", target)), new ClearValues());
        device.commands().pushLabel("never closed");
        assertThatThrownBy(device::close).hasMessageContaining("[texture 'target', pass 'cut short'] [RESOURCE_LEAK]");
    }

    private static void assertUsable(Device device) {
        try (Canvas canvas = new Canvas(device)) {
            assertThat(canvas.show(canvas.paint(GREEN))).isEqualTo(GREEN);
        }
    }
}

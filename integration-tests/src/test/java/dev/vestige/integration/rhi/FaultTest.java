package dev.vestige.integration.rhi;

import static dev.vestige.integration.rhi.Canvas.GREEN;
import static dev.vestige.integration.rhi.Canvas.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.device.Commands;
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
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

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

    /** Essential validation does not read indices, so this rests on the backends. */
    @OnEachBackend(validation = Validation.ESSENTIAL)
    void anIndexFarBeyondTheVerticesCrashesNothing(Device device) {
        ShaderSource vertex = ShaderSource.of(
                "position.vert",
                "#version 450\nlayout(location = 0) in vec4 position;\nvoid main() { gl_Position = position; }");
        ShaderSource fragment = ShaderSource.of(
                "white.frag", "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }");
        try (Canvas canvas = new Canvas(device);
                Buffer buffer =
                        device.createBuffer(BufferDescriptor.of("mesh", 48, BufferUsage.VERTEX, BufferUsage.INDEX));
                RenderPass pass = device.createRenderPass(RenderPassDescriptor.of(
                        "wild", Attachment.of(canvas.target(Format.RGBA8), Load.CLEAR, Store.KEEP)));
                RenderPipeline pipeline = device.createRenderPipeline(
                        RenderPipelineDescriptor.builder("wild", vertex, fragment, PassLayout.of(Format.RGBA8))
                                .vertexLayouts(VertexLayout.packed(VertexLayout.Step.VERTEX, 0, VertexFormat.FLOAT4))
                                .build())) {
            Commands commands = device.commands();
            commands.writeBuffer(
                    buffer,
                    0,
                    ByteBuffer.allocate(48).order(ByteOrder.nativeOrder()).putInt(8, 100_000_000));
            commands.beginPass(pass, new ClearValues());
            commands.setPipeline(pipeline);
            commands.setVertexBuffer(0, buffer, 0);
            commands.setIndexBuffer(buffer, IndexFormat.UINT32, 0);
            commands.drawIndexed(0, 3, 1);
            commands.endPass();
            assertUsable(device);
        }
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

package dev.vestige.rhi.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockingDetails;
import static org.mockito.Mockito.when;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.spi.Backend;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.rhi.surface.SurfaceHost;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.InOrder;

/** The RHI can be mocked with no set-up. */
class MockitoTest {
    // snippet: mockito
    @Test
    void theMeshIsUploadedBeforeTheSubmit() {
        Device device = mock(Device.class);
        Commands commands = mock(Commands.class);
        Buffer buffer = mock(Buffer.class);
        when(device.commands()).thenReturn(commands);
        when(device.createBuffer(BufferDescriptor.of("mesh", 36, BufferUsage.VERTEX)))
                .thenReturn(buffer);
        ByteBuffer vertices = ByteBuffer.allocate(36);

        upload(device, vertices); // the code under test

        InOrder order = inOrder(commands, device);
        order.verify(commands).writeBuffer(buffer, 0, vertices);
        order.verify(device).submit();
    }
    // end snippet

    @ParameterizedTest
    @ValueSource(
            classes = {
                Device.class,
                Commands.class,
                Buffer.class,
                Texture.class,
                Sampler.class,
                BindGroup.class,
                RenderPass.class,
                RenderPipeline.class,
                ComputePipeline.class,
                Readback.class,
                Timestamp.class,
                Surface.class,
                SurfaceHost.class,
                Backend.class
            })
    void everyTypeWithBehaviourIsAnInterfaceThatMocks(Class<?> type) {
        assertThat(type).isInterface();
        assertThat(mockingDetails(mock(type)).isMock()).isTrue();
    }

    private static void upload(Device device, ByteBuffer vertices) {
        Buffer buffer = device.createBuffer(BufferDescriptor.of("mesh", vertices.remaining(), BufferUsage.VERTEX));
        device.commands().writeBuffer(buffer, 0, vertices);
        device.submit();
    }
}

package com.example.upload;

import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class UploadTest {
    // paste docs/testing.md mock(Device.class)

    private static void upload(Device device, ByteBuffer vertices) {
        Buffer buffer = device.createBuffer(BufferDescriptor.of("mesh", vertices.remaining(), BufferUsage.VERTEX));
        device.commands().writeBuffer(buffer, 0, vertices);
        device.submit();
    }
}

package dev.vestige.rhi.vk.internal.resource;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.vk.internal.NeedsVulkan;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@NeedsVulkan
class MemoryTest {
    private static final BufferDescriptor LARGE = BufferDescriptor.of("large", 256 << 20);

    private final Device device =
            Rhi.open(DeviceOptions.DEFAULT.withBackend("vk").withValidation(Validation.FULL));
    private final List<Buffer> hoard = new ArrayList<>();

    @AfterEach
    void close() {
        hoard.forEach(Buffer::close);
        device.close();
    }

    @Test
    void aTextureWithinEveryLimitAndBeyondAllMemoryIsRefused() {
        int side = device.capabilities().limit(Limit.TEXTURE_SIZE);
        TextureDescriptor vast = TextureDescriptor.of("vast", Format.RGBA32F, side, side, TextureUsage.SAMPLED)
                .withShape(TextureShape.ARRAY, 256);

        assertThatThrownBy(() -> device.createTexture(vast))
                .isInstanceOf(OutOfDeviceMemoryException.class)
                .hasMessageContainingAll("'vast'", 256L * 16 * side * side + " bytes");
        assertUsable();
    }

    @Test
    void aFullDeviceRefusesABufferAndTakesItOnceAnotherIsClosedAndSubmitted() {
        assumeTrue(device.info().kind() == DeviceInfo.Kind.SOFTWARE, "filling a real GPU would starve other programs");
        assertThatThrownBy(() -> {
                    while (hoard.size() < 1000) {
                        hoard.add(device.createBuffer(LARGE));
                    }
                })
                .isInstanceOf(OutOfDeviceMemoryException.class)
                .hasMessageContainingAll("'large'", LARGE.size() + " bytes");

        hoard.remove(0).close();
        device.submit();
        hoard.add(device.createBuffer(LARGE));

        hoard.remove(0).close();
        device.submit();
        assertUsable();
    }

    private void assertUsable() {
        try (Buffer buffer = device.createBuffer(BufferDescriptor.of("small", 1))) {
            device.commands().writeBuffer(buffer, 0, ByteBuffer.wrap(new byte[] {7}));
            try (Readback readback = device.commands().readBuffer(buffer, 0, 1)) {
                assertThat(readback.await().get()).isEqualTo((byte) 7);
            }
        }
    }
}

package dev.vestige.rhi.vk.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.shader.ShaderCache;
import dev.vestige.rhi.vk.internal.NeedsVulkan;
import dev.vestige.rhi.vk.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsVulkan
class PipelineCacheTest {
    /** What every driver's data begins with. */
    private static final int HEADER_BYTES = 32;

    private static final ShaderSource ANSWER = ShaderSource.of("answer.comp", """
            #version 450
            layout(local_size_x = 1) in;
            layout(set = 0, binding = 0) buffer Result { int value; };
            void main() { value = 42; }
            """);

    private final String usualFolder = System.getProperty("vestige.cache", "");

    @TempDir
    Path folder;

    private ShaderCache store;
    private String key;

    @BeforeEach
    void useAnEmptyCache() {
        System.setProperty("vestige.cache", folder.toString());
        store = ShaderCache.ofUser();
        try (Parts parts = new Parts()) {
            key = PipelineCache.keyOf(parts.gpu.adapter().properties());
        }
    }

    @AfterEach
    void useTheUsualCache() {
        System.setProperty("vestige.cache", usualFolder);
    }

    @Test
    void isSavedInThePrivateFolderWhenTheDeviceCloses() throws IOException {
        assertThat(compute()).isEqualTo(42);

        assertThat(store.get(key)).hasSizeGreaterThanOrEqualTo(HEADER_BYTES);
        assertThat(Files.getPosixFilePermissions(folder.resolve("shaders")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(compute()).isEqualTo(42);
    }

    @Test
    void damagedFilesChangeNoResultAndAreReplaced() throws IOException {
        compute();
        try (Stream<Path> files = Files.list(folder.resolve("shaders"))) {
            for (Path file : files.toList()) {
                byte[] bytes = Files.readAllBytes(file);
                bytes[bytes.length - 1] ^= 1;
                Files.write(file, bytes);
            }
        }
        assertThat(store.get(key)).isNull();

        assertThat(compute()).isEqualTo(42);
        assertThat(store.get(key)).isNotNull();
    }

    @Test
    void anotherDriversDataChangesNoResultAndIsReplaced() {
        compute();
        byte[] foreign = store.get(key);
        foreign[HEADER_BYTES - 1] ^= 1;
        store.put(key, foreign);

        assertThat(compute()).isEqualTo(42);
        assertThat(store.get(key)).isNotEqualTo(foreign);
    }

    @Test
    void startsAgainOnceItOutgrowsItsBound() {
        compute();
        try (Parts parts = new Parts()) {
            new PipelineCache(parts.gpu, store, HEADER_BYTES - 1).close();
        }

        assertThat(store.get(key)).isEmpty();
        assertThat(compute()).isEqualTo(42);
    }

    @Test
    void aLostDeviceSavesNothing() {
        try (Device device = Rhi.open("vk")) {
            device.simulateLoss();
        }

        assertThat(store.get(key)).isNull();
    }

    private static int compute() {
        try (Device device = Rhi.open(DeviceOptions.DEFAULT.withBackend("vk").withValidation(Validation.FULL));
                Buffer result = device.createBuffer(BufferDescriptor.of("result", 4, BufferUsage.STORAGE));
                BindGroup group = device.createBindGroup(BindGroupDescriptor.of("result", Binding.storage(result)));
                ComputePipeline pipeline = device.createComputePipeline(ComputePipelineDescriptor.of(
                        "answer", ANSWER, group.descriptor().layout()))) {
            device.commands().setPipeline(pipeline);
            device.commands().setBindGroup(0, group);
            device.commands().dispatch(1, 1, 1);
            try (Readback readback = device.commands().readBuffer(result, 0, 4)) {
                return readback.await().getInt();
            }
        }
    }
}

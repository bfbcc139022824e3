package dev.vestige.integration.rhi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.command.Jvm;
import dev.vestige.integration.command.Outcome;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is peculiar to the two GL backends. */
class GlBackendsTest {
    private static final ShaderSource POINT = ShaderSource.of(
            "point.vert", "#version 450\nvoid main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0; }");
    private static final ShaderSource PUSHED = ShaderSource.of("pushed.frag", """
            #version 450
            layout(push_constant) uniform Push { uint number; };
            layout(location = 0) out uint result;
            void main() { result = number; }
            """);

    @TempDir
    Path temp;

    @Test
    void oneThreadDrivesSeveralDevicesInTurn() {
        try (Device gl = TestDevices.open(options("gl"));
                Device gles = TestDevices.open(options("gles"))) {
            try (Device second = TestDevices.open(options("gl"))) {
                int number = 0;
                for (Device device : List.of(gl, gles, second, gl, second, gles)) {
                    assertThat(draw(device, ++number)).isEqualTo(number);
                }
            }
            assertThat(draw(gles, 7)).isEqualTo(7);
        }
    }

    @Test
    void twoThreadsDriveOneApiEach() {
        try (Device gl = TestDevices.open(options("gl"))) {
            CompletableFuture<Integer> other = CompletableFuture.supplyAsync(() -> {
                try (Device gles = Rhi.open(options("gles"))) {
                    return draw(gles, 2);
                }
            });
            assertThat(draw(gl, 1)).isEqualTo(1);
            assertThat(other.join()).isEqualTo(2);
            assertThat(draw(gl, 3)).isEqualTo(3);
        }
    }

    @Test
    void aWarmStartNeedsNeitherCompiler() throws Exception {
        try (Device device = TestDevices.open(options("gl"))) {
            draw(device, 1);
        }
        String noCompilers = "-Dorg.lwjgl.shaderc.libname=absent -Dorg.lwjgl.spvc.libname=absent";

        assertThat(run(Map.of("JDK_JAVA_OPTIONS", noCompilers))).endsWith(" drew 9");
    }

    @Test
    void survivesMesaDroppingAllRendering() throws Exception {
        assertThat(run(Map.of("GALLIUM_NOOP", "1"))).contains(" drew ");
    }

    private String run(Map<String, String> environment) throws Exception {
        Outcome outcome = Jvm.run(temp, environment, Program.class);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return outcome.out().strip();
    }

    /** Writes parts of a buffer, which crashes that driver if it is done in the plain way, and draws. */
    static final class Program {
        public static void main(String[] arguments) {
            try (Device device = Rhi.open("gl");
                    Buffer buffer = device.createBuffer(BufferDescriptor.of("parts", 1 << 23, BufferUsage.VERTEX))) {
                for (int size = 4; size <= 1 << 22; size *= 2) {
                    device.commands().writeBuffer(buffer, 4, ByteBuffer.allocateDirect(size));
                }
                System.out.println(device.info().name() + " drew " + draw(device, 9));
            }
        }
    }

    private static DeviceOptions options(String backend) {
        return DeviceOptions.DEFAULT.withBackend(backend).withValidation(Validation.FULL);
    }

    /** Sends a number through a shader and back. */
    private static int draw(Device device, int number) {
        Commands commands = device.commands();
        try (Texture target = device.createTexture(
                        TextureDescriptor.of("target", Format.R32_UINT, 1, 1, TextureUsage.ATTACHMENT));
                RenderPass pass = device.createRenderPass(
                        RenderPassDescriptor.of("pass", Attachment.of(target, Load.DISCARD, Store.KEEP)));
                RenderPipeline pipeline = device.createRenderPipeline(RenderPipelineDescriptor.builder(
                                "pushed", POINT, PUSHED, pass.descriptor().layout())
                        .primitive(Primitive.POINTS)
                        .pushConstantBytes(Integer.BYTES)
                        .build())) {
            commands.beginPass(pass, new ClearValues());
            commands.setPipeline(pipeline);
            commands.setPushConstants(ByteBuffer.allocate(Integer.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .putInt(0, number));
            commands.draw(0, 1, 1);
            commands.endPass();
            try (Readback pixel = commands.readTexture(target, TextureRegion.of(target))) {
                return pixel.await().getInt();
            }
        }
    }
}

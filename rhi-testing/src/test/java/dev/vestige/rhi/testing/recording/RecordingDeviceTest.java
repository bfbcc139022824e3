package dev.vestige.rhi.testing.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class RecordingDeviceTest {
    private static final ShaderSource SHADER = ShaderSource.of("never compiled", "");

    private final RecordingDevice device = RecordingDevice.open();
    private final Commands commands = device.commands();
    private final Buffer buffer = device.createBuffer(BufferDescriptor.of("mesh", 512, BufferUsage.values()));
    private final Texture target =
            device.createTexture(TextureDescriptor.of("target", Format.RGBA8, 8, 4, TextureUsage.ATTACHMENT));
    private final RenderPass pass =
            device.createRenderPass(RenderPassDescriptor.of("main", Attachment.of(target, Load.CLEAR, Store.KEEP)));
    private final BindGroup group =
            device.createBindGroup(BindGroupDescriptor.of("tint", Binding.dynamicUniform(buffer, 16)));
    private final RenderPipeline pipeline = device.createRenderPipeline(RenderPipelineDescriptor.builder(
                    "lit", SHADER, SHADER, pass.descriptor().layout())
            .pushConstantBytes(4)
            .build());
    private final ByteBuffer number = ByteBuffer.allocate(4).order(ByteOrder.nativeOrder());

    @Test
    void keepsEachDrawsStateAsItWasThen() {
        ClearValues clear = new ClearValues().color(0, 1, 0, 0, 1);
        commands.beginPass(pass, clear);
        clear.color(0, 0, 0, 0, 0);
        commands.setPipeline(pipeline);
        commands.setPushConstants(number.putInt(0, 7));
        commands.draw(3, 6, 2);
        commands.pushLabel("second");
        commands.setPushConstants(number.putInt(0, 8));
        commands.setScissor(1, 2, 3, 1);
        commands.setBindGroup(1, group, 256);
        commands.setVertexBuffer(2, buffer, 16);
        commands.setIndexBuffer(buffer, IndexFormat.UINT16, 32);
        commands.drawIndexed(0, 3, 1);
        commands.popLabel();
        commands.endPass();

        assertThat(device.passes()).hasToString("[pass 'main' ['lit': 2 x 6 vertices, 'lit': 1 x 3 indices]]");
        assertThat(device.passes().get(0).clear().color(0, 0)).isOne();
        RecordedDraw first = device.draws().get(0);
        assertThat(first.first()).isEqualTo(3);
        assertThat(first.pushConstants().getInt(0)).isEqualTo(7);
        assertThat(first.scissor()).isEqualTo(new RecordedDraw.Rectangle(0, 0, 8, 4));
        assertThat(first.groups()).isEmpty();
        RecordedDraw second = device.draws().get(1);
        assertThat(second.pushConstants().getInt(0)).isEqualTo(8);
        assertThat(second.scissor()).isEqualTo(new RecordedDraw.Rectangle(1, 2, 3, 1));
        assertThat(second.groups().get(1).offset()).isEqualTo(256);
        assertThat(second.vertexBuffers().get(2).resource().label()).isEqualTo("mesh");
        assertThat(second.indices().offset()).isEqualTo(32);
        assertThat(second.labels()).containsExactly("second");
    }

    @Test
    void copiesUploadsAndReadsBuffersBack() {
        TextureRegion region = new TextureRegion(2, 1, 1, 1);
        commands.writeBuffer(buffer, 8, number.putInt(0, 5));
        commands.writeTexture(target, region, number.putInt(0, 6));
        region.rectangle(0, 0, 0, 0);
        assertThat(device.uploads())
                .hasToString("[4 bytes to 'mesh', from 8, 4 bytes to 'target', 1x1 at (2, 1) of level 0, layer 0]");
        assertThat(device.uploads())
                .extracting(upload -> upload.data().getInt(0))
                .containsExactly(5, 6);
        assertThat(commands.readBuffer(buffer, 8, 4).await().getInt()).isEqualTo(5);
    }

    @Test
    void recordsDispatches() {
        commands.setPipeline(device.createComputePipeline(ComputePipelineDescriptor.of("cull", SHADER)));
        commands.dispatch(4, 2, 1);
        assertThat(device.dispatches())
                .extracting(
                        dispatch -> dispatch.pipeline().label(), RecordedDispatch::groupsX, RecordedDispatch::groupsY)
                .containsExactly(tuple("cull", 4, 2));
    }

    @Test
    void countsOnWhileItForgetsOrPauses() {
        commands.writeBuffer(buffer, 0, number);
        device.forget();
        device.pause();
        commands.writeBuffer(buffer, 4, number);
        device.resume();
        commands.writeBuffer(buffer, 8, number);
        assertThat(device.uploads()).extracting(RecordedUpload::offset).containsExactly(8);
        assertThat(device.count(Counter.UPLOADED_BYTES)).isEqualTo(12);
    }

    @Test
    void listsWhatWasMadeAndWhatIsOpen() {
        group.close();
        assertThat(device.created())
                .extracting(Resource::label)
                .containsExactly("mesh", "target", "main", "tint", "lit");
        assertThat(device.openResources()).extracting(Resource::label).containsExactly("mesh", "target", "main", "lit");
    }

    @Test
    void runsOutOfMemoryUntilSomethingIsClosed() {
        device.limitMemory(512 + 8 * 4 * 4 + 511);
        assertThatThrownBy(() -> device.createBuffer(buffer.descriptor()))
                .isInstanceOf(OutOfDeviceMemoryException.class);
        buffer.close();
        assertThat(device.createBuffer(buffer.descriptor()).label()).isEqualTo("mesh");
    }

    @Test
    void hidesTheCapabilitiesThatTheOptionsHide() {
        try (Device modest =
                RecordingDevice.open(Profiles.EVERYTHING, DeviceOptions.DEFAULT.without(Capability.COMPUTE))) {
            assertThat(modest.capabilities().has(Capability.COMPUTE)).isFalse();
            assertThat(modest.capabilities().supports(Format.RGBA8, FormatSupport.STORAGE))
                    .isFalse();
            assertThat(modest.capabilities().has(Capability.DEPTH_FETCH)).isTrue();
        }
    }
}

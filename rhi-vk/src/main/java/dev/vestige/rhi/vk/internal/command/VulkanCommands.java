package dev.vestige.rhi.vk.internal.command;

import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdNextSubpass;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.vk.internal.pass.StandIn;
import dev.vestige.rhi.vk.internal.pass.VulkanRenderPass;
import dev.vestige.rhi.vk.internal.pipeline.VulkanPipeline;
import dev.vestige.rhi.vk.internal.queue.Frames;
import dev.vestige.rhi.vk.internal.resource.InputLayout;
import dev.vestige.rhi.vk.internal.resource.Memory;
import dev.vestige.rhi.vk.internal.resource.VulkanBindGroup;
import dev.vestige.rhi.vk.internal.resource.VulkanBuffer;
import dev.vestige.rhi.vk.internal.resource.VulkanTexture;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** The command stream. Every structure that it hands to Vulkan is made once, so that recording allocates nothing. */
public final class VulkanCommands implements Commands {
    private final Frames frames;
    private final Barriers barriers;
    private final Transfers transfers;
    private final Labels labels;
    private final Bindings bindings = new Bindings();
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkOffset2D scissorCorner = scissor.offset();
    private final VkExtent2D scissorSize = scissor.extent();
    private final LongBuffer vertexBuffer = BufferUtils.createLongBuffer(1);
    private final LongBuffer vertexOffset = BufferUtils.createLongBuffer(1);
    private @Nullable VulkanRenderPass pass;
    private int subpass;
    private boolean pipelineReadsInPlace;
    private boolean lastDrawReadInPlace;

    public VulkanCommands(Frames frames, Memory memory, Staging staging, Barriers barriers) {
        this.frames = frames;
        this.barriers = barriers;
        transfers = new Transfers(frames, memory, staging, barriers);
        labels = new Labels(frames);
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        transfers.write((VulkanBuffer) buffer, offset, data);
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        transfers.write((VulkanTexture) texture, region, data);
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        transfers.copy((VulkanBuffer) source, sourceOffset, (VulkanBuffer) destination, destinationOffset, size);
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        transfers.copy((VulkanTexture) source, from, (VulkanTexture) destination, to);
    }

    @Override
    public void generateMipmaps(Texture texture) {
        transfers.generateMipmaps((VulkanTexture) texture);
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        return transfers.read((VulkanBuffer) buffer, offset, size);
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        return transfers.read((VulkanTexture) texture, region);
    }

    @Override
    public void beginPass(RenderPass begun, ClearValues clear) {
        VulkanRenderPass current = (VulkanRenderPass) begun;
        for (int i = 0; i < current.standIns().size(); i++) {
            current.standIns().get(i).load(this);
        }
        barriers.beforePass();
        current.begin(frames.commands(), clear);
        pass = current;
        enterSubpass(0);
        setViewport(0, 0, current.width(), current.height());
        setScissor(0, 0, current.width(), current.height());
    }

    @Override
    public void nextSubpass() {
        vkCmdNextSubpass(frames.commands(), VK_SUBPASS_CONTENTS_INLINE);
        enterSubpass(subpass + 1);
    }

    private void enterSubpass(int index) {
        subpass = index;
        lastDrawReadInPlace = false;
        bindings.restart(Objects.requireNonNull(pass).inputLayout(index));
    }

    @Override
    public void endPass() {
        vkCmdEndRenderPass(frames.commands());
        List<StandIn> standIns = Objects.requireNonNull(pass).standIns();
        for (int i = 0; i < standIns.size(); i++) {
            standIns.get(i).store(this);
        }
        pass = null;
        bindings.restart(InputLayout.READ_ONLY);
    }

    /** A negative height turns Vulkan's clip space, whose Y points down, into the RHI's. */
    @Override
    public void setViewport(int x, int y, int width, int height) {
        viewport.x(x).y(y + height).width(width).height(-height);
        vkCmdSetViewport(frames.commands(), 0, viewport);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        scissorCorner.set(x, y);
        scissorSize.set(width, height);
        vkCmdSetScissor(frames.commands(), 0, scissor);
    }

    @Override
    public void setPipeline(RenderPipeline pipeline) {
        VulkanPipeline.Render render = (VulkanPipeline.Render) pipeline;
        bind(VK_PIPELINE_BIND_POINT_GRAPHICS, render);
        pipelineReadsInPlace = render.readsInPlace();
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        bind(VK_PIPELINE_BIND_POINT_COMPUTE, (VulkanPipeline.Compute) pipeline);
    }

    private void bind(int bindPoint, VulkanPipeline pipeline) {
        vkCmdBindPipeline(frames.commands(), bindPoint, pipeline.handle());
        bindings.setLayout(pipeline.layout());
    }

    @Override
    public void setBindGroup(int set, BindGroup group, int dynamicOffset) {
        bindings.setGroup(set, (VulkanBindGroup) group, dynamicOffset);
    }

    @Override
    public void setVertexBuffer(int slot, Buffer buffer, int offset) {
        vertexBuffer.put(0, ((VulkanBuffer) buffer).handle());
        vertexOffset.put(0, offset);
        vkCmdBindVertexBuffers(frames.commands(), slot, vertexBuffer, vertexOffset);
    }

    @Override
    public void setIndexBuffer(Buffer buffer, IndexFormat format, int offset) {
        int type = format == IndexFormat.UINT16 ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32;
        vkCmdBindIndexBuffer(frames.commands(), ((VulkanBuffer) buffer).handle(), offset, type);
    }

    @Override
    public void setPushConstants(ByteBuffer data) {
        bindings.setConstants(data);
    }

    @Override
    public void draw(int firstVertex, int vertexCount, int instanceCount) {
        vkCmdDraw(readyToDraw(), vertexCount, instanceCount, firstVertex, 0);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount, int instanceCount) {
        vkCmdDrawIndexed(readyToDraw(), indexCount, instanceCount, firstIndex, 0, 0);
    }

    private VkCommandBuffer readyToDraw() {
        if (pipelineReadsInPlace || lastDrawReadInPlace) {
            barriers.betweenDraws();
            lastDrawReadInPlace = pipelineReadsInPlace;
        }
        VkCommandBuffer commands = frames.commands();
        bindings.send(commands, VK_PIPELINE_BIND_POINT_GRAPHICS);
        return commands;
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        barriers.beforeDispatch();
        bindings.send(frames.commands(), VK_PIPELINE_BIND_POINT_COMPUTE);
        vkCmdDispatch(frames.commands(), groupsX, groupsY, groupsZ);
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        ((VulkanTimestamp) timestamp).write();
    }

    @Override
    public void pushLabel(String label) {
        labels.push(label);
    }

    @Override
    public void popLabel() {
        labels.pop();
    }
}

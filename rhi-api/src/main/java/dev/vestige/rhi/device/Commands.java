package dev.vestige.rhi.device;

import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;

/**
 * A device's command stream. Commands take effect in the order recorded, and recording allocates nothing on the Java heap,
 * readbacks apart.
 *
 * <p>A call that takes a {@link ByteBuffer} copies the bytes from its position to its limit before it returns, and moves
 * neither. Numbers in it are in native byte order. Transfers and dispatches happen outside passes, draws inside.
 *
 * <p>Bind groups, vertex and index buffers and push constants stay set when the pipeline changes. Beginning or ending a
 * pass, or submitting, forgets them and the pipeline.
 */
public interface Commands {
    /** Writes bytes into a buffer, from a byte offset. */
    void writeBuffer(Buffer buffer, int offset, ByteBuffer data);

    /**
     * Writes tightly packed rows, top first, into a region of a colour texture. A compressed one takes rows of blocks, and
     * the region's edges must be those of blocks or of the level.
     */
    void writeTexture(Texture texture, TextureRegion region, ByteBuffer data);

    /** Copies bytes between two different buffers. */
    void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size);

    /** Copies between regions of one size, in two different textures of one renderable format. */
    void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to);

    /** Fills every level of a filterable, renderable colour texture from level 0, averaging in linear light. */
    void generateMipmaps(Texture texture);

    /** Starts reading bytes of a buffer as they are at this point of the stream. The caller closes the result. */
    Readback readBuffer(Buffer buffer, int offset, int size);

    /**
     * Starts reading a region of a texture with a renderable colour format, as tightly packed rows, top first. The caller
     * closes the result.
     */
    Readback readTexture(Texture texture, TextureRegion region);

    /** Begins the first subpass, with the viewport and scissor covering the attachments. */
    void beginPass(RenderPass pass, ClearValues clear);

    /** Moves to the next subpass. The pipeline is forgotten; all else stays set. */
    void nextSubpass();

    /** Ends the pass, in its last subpass. */
    void endPass();

    /** Maps clip space to a rectangle inside the attachments, in pixels from the top left. */
    void setViewport(int x, int y, int width, int height);

    /** Limits drawing to a rectangle inside the attachments, in pixels from the top left. It may be empty. */
    void setScissor(int x, int y, int width, int height);

    /** Sets the pipeline for draws. */
    void setPipeline(RenderPipeline pipeline);

    /** Sets the pipeline for dispatches. */
    void setPipeline(ComputePipeline pipeline);

    /** Sets the group at a GLSL {@code set}, from 0 to 3. */
    default void setBindGroup(int set, BindGroup group) {
        setBindGroup(set, group, 0);
    }

    /** Sets a group, and moves its dynamic uniform block by a multiple of {@link Limit#UNIFORM_ALIGNMENT} bytes. */
    void setBindGroup(int set, BindGroup group, int dynamicOffset);

    /** Sets the vertex buffer at a slot, from a byte offset that is a multiple of 4. */
    void setVertexBuffer(int slot, Buffer buffer, int offset);

    /** Sets the index buffer, from a byte offset that is a multiple of the index size. */
    void setIndexBuffer(Buffer buffer, IndexFormat format, int offset);

    /** Sets the push constant block from its start: a multiple of 4 bytes, up to 128, laid out as {@code std430}. */
    void setPushConstants(ByteBuffer data);

    /** Draws consecutive vertices. {@code gl_VertexIndex} starts at {@code firstVertex}, {@code gl_InstanceIndex} at 0. */
    void draw(int firstVertex, int vertexCount, int instanceCount);

    /** Draws the vertices that a run of the index buffer names. */
    void drawIndexed(int firstIndex, int indexCount, int instanceCount);

    /** Runs the compute pipeline on a grid of work groups. Later commands see what it writes. */
    void dispatch(int groupsX, int groupsY, int groupsZ);

    /** Reads the GPU's clock once the earlier commands have finished, outside a pass. */
    void writeTimestamp(Timestamp timestamp);

    /** Opens a named range for graphics debuggers. It closes in the same subpass, or before the next submit. */
    void pushLabel(String label);

    /** Closes the innermost named range. */
    void popLabel();
}

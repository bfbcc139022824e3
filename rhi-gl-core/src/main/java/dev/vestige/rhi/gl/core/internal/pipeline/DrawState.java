package dev.vestige.rhi.gl.core.internal.pipeline;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ALL_BARRIER_BITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_INT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNSIGNED_SHORT;

import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.pass.GlRenderPass;
import dev.vestige.rhi.gl.core.internal.resource.GlBindGroup;
import dev.vestige.rhi.gl.core.internal.resource.GlBuffer;
import dev.vestige.rhi.gl.core.internal.state.Rasteriser;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** What has been set for the next draw or dispatch. It reaches GL only then, since its units depend on the pipeline. */
public final class DrawState {
    private static final int EVERYTHING = -1;

    // What may differ from GL's state: a bit for each vertex buffer slot, then for each group, then these.
    private static final int FIRST_GROUP = DriverReport.MAX_ATTRIBUTES;
    private static final int SLOTS = (1 << FIRST_GROUP) - 1;
    private static final int GROUPS = 0xF << FIRST_GROUP;
    private static final int PUSH = 1 << (FIRST_GROUP + 4);
    private static final int PIPELINE = PUSH << 1;
    private static final int INDICES = PUSH << 2;
    private static final int RECTANGLES = PUSH << 3;
    private static final int FRAMEBUFFER = PUSH << 4;

    private final Session session;
    private final @Nullable PushRing ring;
    private final @Nullable GlBindGroup[] groups = new GlBindGroup[Limit.BIND_GROUPS.floor()];
    private final int[] dynamicOffsets = new int[groups.length];
    private final int[] vertexBuffers = new int[DriverReport.MAX_ATTRIBUTES];
    private final int[] vertexOffsets = new int[vertexBuffers.length];
    private final ByteBuffer pushConstants = BufferUtils.createByteBuffer(Limit.PUSH_CONSTANT_BYTES.floor());
    private final long pushAddress = MemoryUtil.memAddress(pushConstants);
    private final TextureRegion viewport = new TextureRegion(0, 0, 0, 0);
    private final TextureRegion scissor = new TextureRegion(0, 0, 0, 0);
    private @Nullable GlPipeline pipeline;
    private int indexBuffer;
    private int indexBytes;
    private int indexOffset;

    // The base instance finds either push constants or a buffer's offset: no pipeline has both as attributes.
    private int pushBase;
    private int offsetBase;

    private int stale;

    /** Without a ring, push constants are plain uniforms. */
    public DrawState(Session session, @Nullable PushRing ring) {
        this.session = session;
        this.ring = ring;
    }

    /** Forgets what was set, so that no name of an object that is deleted later is ever bound. */
    public void reset() {
        Arrays.fill(groups, null);
        Arrays.fill(vertexBuffers, 0);
        pipeline = null;
        indexBuffer = 0;
        disturb();
    }

    /** Starts afresh after a submit, once few enough frames are in flight. */
    public void nextFrame() {
        reset();
        if (ring != null) {
            ring.nextFrame();
        }
    }

    /** Notes that something else has used the context since the last draw. */
    public void disturb() {
        stale = EVERYTHING;
    }

    public void setViewport(int x, int y, int width, int height) {
        viewport.rectangle(x, y, width, height);
        stale |= RECTANGLES;
    }

    public void setScissor(int x, int y, int width, int height) {
        scissor.rectangle(x, y, width, height);
        stale |= RECTANGLES;
    }

    public void setPipeline(GlPipeline pipeline) {
        this.pipeline = pipeline;
        stale |= PIPELINE | PUSH | GROUPS | SLOTS;
    }

    public void setGroup(int set, GlBindGroup group, int dynamicOffset) {
        groups[set] = group;
        dynamicOffsets[set] = dynamicOffset;
        stale |= 1 << (FIRST_GROUP + set);
    }

    public void setVertexBuffer(int slot, GlBuffer buffer, int offset) {
        vertexBuffers[slot] = buffer.name();
        vertexOffsets[slot] = offset;
        stale |= 1 << slot;
    }

    public void setIndexBuffer(GlBuffer buffer, IndexFormat format, int offset) {
        indexBuffer = buffer.name();
        indexBytes = format.bytes();
        indexOffset = offset;
        stale |= INDICES;
    }

    public void setPushConstants(ByteBuffer data) {
        pushConstants.put(0, data, data.position(), data.remaining());
        stale |= PUSH;
    }

    public void draw(GlRenderPass pass, int first, int count, int instances) {
        Gl gl = session.enter();
        int mode = prepareDraw(gl, pass);
        int baseInstance = pushBase + offsetBase;
        if (baseInstance == 0) {
            gl.drawArraysInstanced(mode, first, count, instances);
        } else {
            gl.drawArraysInstancedBaseInstance(mode, first, count, instances, baseInstance);
        }
    }

    public void drawIndexed(GlRenderPass pass, int first, int count, int instances) {
        Gl gl = session.enter();
        int type = indexBytes == Short.BYTES ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
        long offset = indexOffset + (long) first * indexBytes;
        int mode = prepareDraw(gl, pass);
        int baseInstance = pushBase + offsetBase;
        if (baseInstance == 0) {
            gl.drawElementsInstanced(mode, count, type, offset, instances);
        } else {
            gl.drawElementsInstancedBaseInstance(mode, count, type, offset, instances, baseInstance);
        }
    }

    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        Gl gl = session.enter();
        prepareProgram(gl, Objects.requireNonNull(pipeline));
        gl.dispatchCompute(groupsX, groupsY, groupsZ);
        gl.memoryBarrier(GL_ALL_BARRIER_BITS);
    }

    /** Sends what is stale, and gives the kind of primitive. */
    private int prepareDraw(Gl gl, GlRenderPass pass) {
        GlRenderPipeline drawing = (GlRenderPipeline) Objects.requireNonNull(pipeline);
        if (drawing.prepareInputs(pass.textures())) {
            stale |= FRAMEBUFFER | RECTANGLES;
        }
        if ((stale & ~(PUSH | GROUPS)) != 0) {
            prepareFixedFunctions(pass, drawing);
        }
        prepareProgram(gl, drawing);
        return drawing.mode();
    }

    private void prepareFixedFunctions(GlRenderPass pass, GlRenderPipeline drawing) {
        if ((stale & FRAMEBUFFER) != 0) {
            pass.bind();
        }
        if ((stale & RECTANGLES) != 0) {
            Rasteriser rasteriser = session.state().rasteriser();
            rasteriser.viewport(viewport.x(), viewport.y(), viewport.width(), viewport.height());
            if (scissor.width() == pass.width() && scissor.height() == pass.height()) {
                rasteriser.noScissor();
            } else {
                rasteriser.scissor(scissor.x(), scissor.y(), scissor.width(), scissor.height());
            }
        }
        if ((stale & PIPELINE) != 0) {
            drawing.applyFixedState(pass.textures());
        }
        if ((stale & SLOTS) != 0) {
            offsetBase = drawing.bindVertices(stale, vertexBuffers, vertexOffsets);
        }
        if ((stale & INDICES) != 0 && indexBuffer != 0) {
            session.state().vertices().indexBuffer(indexBuffer);
        }
    }

    private void prepareProgram(Gl gl, GlPipeline program) {
        if ((stale & PIPELINE) != 0) {
            program.use();
        }
        if ((stale & GROUPS) != 0) {
            program.bindGroups(stale >> FIRST_GROUP, groups, dynamicOffsets);
        }
        if ((stale & PUSH) != 0 && ring != null) {
            pushBase = program.push(ring, pushConstants, (stale & PIPELINE) == 0);
        } else if ((stale & PUSH) != 0) {
            program.push(gl, pushAddress);
        }
        stale = 0;
    }

    public void delete() {
        if (ring != null) ring.delete();
    }
}

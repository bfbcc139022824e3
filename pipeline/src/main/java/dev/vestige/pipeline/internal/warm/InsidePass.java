package dev.vestige.pipeline.internal.warm;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;

/** Refuses the commands that no drawing may record. */
abstract class InsidePass implements Commands {
    private static IllegalStateException misplaced(String call) {
        return new IllegalStateException("a drawing records inside a pass, where it cannot call " + call);
    }

    @Override
    public void writeBuffer(Buffer buffer, int offset, ByteBuffer data) {
        throw misplaced("writeBuffer");
    }

    @Override
    public void writeTexture(Texture texture, TextureRegion region, ByteBuffer data) {
        throw misplaced("writeTexture");
    }

    @Override
    public void copyBuffer(Buffer source, int sourceOffset, Buffer destination, int destinationOffset, int size) {
        throw misplaced("copyBuffer");
    }

    @Override
    public void copyTexture(Texture source, TextureRegion from, Texture destination, TextureRegion to) {
        throw misplaced("copyTexture");
    }

    @Override
    public void generateMipmaps(Texture texture) {
        throw misplaced("generateMipmaps");
    }

    @Override
    public Readback readBuffer(Buffer buffer, int offset, int size) {
        throw misplaced("readBuffer");
    }

    @Override
    public Readback readTexture(Texture texture, TextureRegion region) {
        throw misplaced("readTexture");
    }

    @Override
    public void beginPass(RenderPass pass, ClearValues clear) {
        throw misplaced("beginPass");
    }

    @Override
    public void nextSubpass() {
        throw misplaced("nextSubpass");
    }

    @Override
    public void endPass() {
        throw misplaced("endPass");
    }

    @Override
    public void setPipeline(ComputePipeline pipeline) {
        throw misplaced("setPipeline");
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        throw misplaced("dispatch");
    }

    @Override
    public void writeTimestamp(Timestamp timestamp) {
        throw misplaced("writeTimestamp");
    }
}

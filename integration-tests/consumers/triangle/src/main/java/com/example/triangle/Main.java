package com.example.triangle;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Prints the backends, and the colour in the middle of the triangle. */
public class Main {
    public static void main(String[] args) {
        int middle = draw().order(ByteOrder.BIG_ENDIAN).getInt(4 * (32 * 64 + 32));
        System.out.println(Rhi.backends() + " " + Integer.toHexString(middle));
    }

    private static ByteBuffer draw() {
        // paste docs/rhi.md triangle.vert
    }
}

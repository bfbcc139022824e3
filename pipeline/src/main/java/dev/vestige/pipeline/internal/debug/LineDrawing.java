package dev.vestige.pipeline.internal.debug;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.immediate.StreamBuffer;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.BufferUsage;

/**
 * A frame's lines on the device, which every view of the scene draws. Each is a quad, since the backends' own lines are
 * one pixel wide and differ in which pixels they cover.
 */
final class LineDrawing implements Drawing, AutoCloseable {
    private static final Glsl VERTEX = read("line.vert");
    private static final Glsl FRAGMENT = read("line.frag");

    private final Uploaded tested;
    private final Uploaded onTop;

    private static final class Uploaded {
        final StreamBuffer instances;
        int count;

        Uploaded(Device device, String label) {
            instances = new StreamBuffer(device, label, BufferUsage.VERTEX);
        }

        void take(LineList lines) {
            count = lines.count();
            instances.upload(lines.words);
            lines.clear();
        }

        void draw(Commands commands, RenderPipeline pipeline) {
            if (count > 0) {
                commands.setPipeline(pipeline);
                commands.setVertexBuffer(0, instances.buffer(), 0);
                commands.draw(0, 4, count);
            }
        }
    }

    LineDrawing(Device device) {
        tested = new Uploaded(device, "debug lines");
        onTop = new Uploaded(device, "debug lines on top");
    }

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, LineDrawing.class.getResourceAsStream(file));
    }

    /** Uploads the lines, and empties their lists. */
    void take(DebugLines lines) {
        tested.take(lines.tested());
        onTop.take(lines.onTop());
    }

    @Override
    public Recorder prepare(StageContext stage) {
        RenderPipelineDescriptor.Builder lines = stage.describe(
                        "debug lines", stage.vertexShader(VERTEX), stage.fragmentShader(FRAGMENT))
                .vertexLayouts(LineList.layout())
                .primitive(Primitive.TRIANGLE_STRIP);
        RenderPipeline testing = stage.pipeline(lines.build());
        RenderPipeline covering = stage.pipeline(lines.depth(DepthState.OFF).build());
        return commands -> {
            tested.draw(commands, testing);
            onTop.draw(commands, covering);
        };
    }

    @Override
    public void close() {
        tested.instances.close();
        onTop.instances.close();
    }
}

package dev.vestige.pipeline.internal.compose;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Lays panes' own pictures over a target, pixel for pixel. */
final class Insets implements Drawing {
    final List<Pane> panes = new ArrayList<>();
    int targetWidth;
    int targetHeight;

    @Override
    public Recorder prepare(StageContext stage) {
        ShaderSource vertex = stage.vertexShader(ShaderFiles.FULL_SCREEN);
        ShaderSource fragment =
                stage.fragmentShader(Glsl.read("vestige/inset.frag", Insets.class.getResourceAsStream("inset.frag")));
        ByteBuffer corner = ByteBuffer.allocateDirect(2 * Integer.BYTES).order(ByteOrder.nativeOrder());
        RenderPipeline pipeline = stage.pipeline(
                stage.describe("insets", vertex, fragment, BindGroupLayout.of(BindingType.SAMPLED_TEXTURE))
                        .pushConstantBytes(corner.capacity())
                        .build());
        return commands -> {
            for (int i = 0; i < panes.size(); i++) {
                Pane pane = panes.get(i);
                int left = Math.max(pane.left, 0);
                int top = Math.max(pane.top, 0);
                commands.setScissor(
                        left,
                        top,
                        Math.min(pane.left + pane.width, targetWidth) - left,
                        Math.min(pane.top + pane.height, targetHeight) - top);
                commands.setPipeline(pipeline);
                commands.setBindGroup(2, pane.ownPicture());
                commands.setPushConstants(corner.putInt(0, pane.left).putInt(Integer.BYTES, pane.top));
                commands.draw(0, 3, 1);
            }
        };
    }
}

package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.view.View;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** For features: draws some of a scene's {@link Quads} in one view, sorted and instanced, with the feature's own shaders. */
public final class QuadDrawing implements Drawing {
    private static final Glsl LIBRARY =
            Glsl.read("vestige/quad.glsl", QuadDrawing.class.getResourceAsStream("quad.glsl"));

    private final QuadShader shader;
    private final QuadQueue queue;
    private final List<BindGroup> images = new ArrayList<>();

    private QuadDrawing(QuadShader shader, QuadQueue queue) {
        this.shader = shader;
        this.queue = queue;
    }

    /**
     * Makes a drawing for the view that is being declared, or returns null if the view shows no such set. It has the view
     * declared anew when that changes, or when the sets need other images.
     *
     * @param label its name in messages
     * @param chosen picks the sets by their style; asked in every frame
     */
    public static @Nullable QuadDrawing declare(
            EffectContext context, FrameBuilder frame, String label, QuadShader shader, Predicate<QuadStyle> chosen) {
        QuadSelection selection = new QuadSelection(chosen);
        List<QuadSelection.Sheet> needed = frame.watch(view -> selection.refresh(view.view()));
        if (needed == null) {
            return null;
        }
        Device device = context.device();
        QuadDrawing drawing = new QuadDrawing(shader, frame.own(new QuadQueue(device, label, selection)));
        if (!needed.isEmpty()) {
            Sampler sampler = frame.own(device.createSampler(SamplerDescriptor.linear(label)));
            for (QuadSelection.Sheet sheet : needed) {
                ImageTexture image = frame.own(context.texture(sheet.image(), sheet.content(), true));
                Binding binding = Binding.sampled(image.texture(), sampler);
                drawing.images.add(frame.own(device.createBindGroup(new BindGroupDescriptor(label, List.of(binding)))));
            }
        }
        View view = frame.view().view();
        frame.beforeDrawing(() -> drawing.queue.update(view.camera()));
        return drawing;
    }

    @Override
    public Recorder prepare(StageContext stage) {
        RenderPipeline pipeline = stage.pipeline(stage.describe(
                        queue.label(),
                        complete(stage.vertexShader(shader.vertex())),
                        complete(stage.fragmentShader(shader.fragment())),
                        new BindGroupLayout(Collections.nCopies(images.isEmpty() ? 0 : 1, BindingType.SAMPLED_TEXTURE)))
                .vertexLayouts(QuadQueue.LAYOUT)
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.NONE)
                .build());
        return commands -> {
            commands.setPipeline(pipeline);
            queue.draw(commands, images);
            if (stage.isDryRun() && !images.isEmpty()) {
                for (BindGroup image : images) {
                    commands.setBindGroup(2, image);
                    commands.draw(0, 4, 0);
                }
            }
        };
    }

    private ShaderSource complete(ShaderSource source) {
        ShaderSource including = source.withInclude(LIBRARY.name(), LIBRARY.text());
        for (Map.Entry<String, String> macro : shader.macros().entrySet()) {
            including = including.withDefine(macro.getKey(), macro.getValue());
        }
        return images.isEmpty() ? including : including.withDefine("QUAD_IMAGES", "1");
    }
}

package dev.vestige.features.foliage.field;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import org.jspecify.annotations.Nullable;

/**
 * Draws a list of patches in a stage. A scene may never have some kinds, so the pipeline waits until it is needed.
 *
 * @param shader the name of the fragment shader's file
 */
record PatchDrawing(
        Patches patches,
        String shader,
        DepthState depth,
        @Nullable Blend blend) implements Drawing {
    /** A stage that makes some drawings in turn. */
    static Stage stage(String name, PatchDrawing... drawings) {
        Drawing all = stage -> {
            Recorder[] recorders = new Recorder[drawings.length];
            for (int i = 0; i < drawings.length; i++) recorders[i] = drawings[i].prepare(stage);
            return commands -> {
                for (Recorder recorder : recorders) recorder.record(commands);
            };
        };
        return Stage.drawing(name, all).withFile(FieldGlsl.PATCH).withFile(FieldGlsl.PRESS);
    }

    @Override
    public Recorder prepare(StageContext stage) {
        return new Recorder() {
            private @Nullable RenderPipeline pipeline;

            @Override
            public void record(Commands commands) {
                if (pipeline == null && (stage.isDryRun() || !patches.isEmpty())) {
                    pipeline = stage.pipeline(describe(stage));
                }
                if (pipeline == null || stage.isDryRun() || patches.isEmpty()) return;
                commands.setPipeline(pipeline);
                patches.draw(commands);
            }
        };
    }

    private RenderPipelineDescriptor describe(StageContext stage) {
        Glsl fragment = FieldGlsl.read(shader);
        ShaderSource vertex = stage.vertexShader(FieldGlsl.PATCH_VERTEX);
        return Patches.shape(stage.describe(fragment.name(), vertex, stage.fragmentShader(fragment)))
                .depth(depth)
                .blend(blend)
                .build();
    }
}

package dev.vestige.pipeline.distortion;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;
import java.util.List;

/** All the draws into one view's offsets, whose fragment shaders can include {@code vestige/offsets.glsl}. */
final class OffsetDrawing implements Drawing {
    private static final Glsl LIBRARY = DistortionStages.read("offsets.glsl");

    private final List<Drawing> drawings;

    OffsetDrawing(List<Drawing> drawings) {
        this.drawings = drawings;
    }

    @Override
    public Recorder prepare(StageContext stage) {
        StageContext withLibrary = new WithLibrary(stage);
        Recorder[] recorders = new Recorder[drawings.size()];
        for (int i = 0; i < recorders.length; i++) {
            recorders[i] = drawings.get(i).prepare(withLibrary);
        }
        return commands -> {
            for (Recorder recorder : recorders) {
                recorder.record(commands);
            }
        };
    }

    private record WithLibrary(StageContext stage) implements StageContext {
        @Override
        public ShaderSource vertexShader(Glsl source) {
            return stage.vertexShader(source);
        }

        @Override
        public ShaderSource fragmentShader(Glsl source) {
            return stage.fragmentShader(source).withInclude(LIBRARY.name(), LIBRARY.text());
        }

        @Override
        public RenderPipelineDescriptor.Builder describe(
                String label, ShaderSource vertex, ShaderSource fragment, BindGroupLayout... ownGroups) {
            return stage.describe(label, vertex, fragment, ownGroups);
        }

        @Override
        public RenderPipeline pipeline(RenderPipelineDescriptor descriptor) {
            return stage.pipeline(descriptor);
        }

        @Override
        public boolean isDryRun() {
            return stage.isDryRun();
        }
    }
}

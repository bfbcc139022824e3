package dev.vestige.pipeline.reflection;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;

/** Runs a fragment shader over the {@link Region} of some levels. */
final class RegionDrawing implements Drawing {
    private static final Glsl VERTEX = ReflectionStages.read("ssr-region.vert");

    private final Glsl fragment;
    private final int levels;

    RegionDrawing(Glsl fragment, int levels) {
        this.fragment = fragment;
        this.levels = levels;
    }

    @Override
    public Recorder prepare(StageContext stage) {
        RenderPipeline pipeline = stage.pipeline(
                stage.describe(fragment.name(), stage.vertexShader(VERTEX), stage.fragmentShader(fragment))
                        .primitive(Primitive.TRIANGLE_STRIP)
                        .cull(Cull.NONE)
                        .build());
        return commands -> {
            commands.setPipeline(pipeline);
            commands.draw(0, 4, levels);
        };
    }
}

package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.plan.PlacedStep;
import dev.vestige.pipeline.internal.plan.Read;
import dev.vestige.pipeline.internal.plan.Step;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.pipeline.internal.warm.DryRun;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Compare;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the pipelines of one step, for the place that the planner gave it. */
final class StepPipelines implements StageContext {
    private final DeviceCache cache;
    private final SharedBindings shared;
    private final PassLayout pass;
    private final PlacedStep placed;
    private final List<RenderPipeline> made = new ArrayList<>();
    private boolean dry;

    StepPipelines(DeviceCache cache, SharedBindings shared, PassLayout pass, PlacedStep placed) {
        this.cache = cache;
        this.shared = shared;
        this.pass = pass;
        this.placed = placed;
    }

    Drawing.Recorder prepare() {
        try {
            return prepare(placed.step());
        } catch (ShaderException e) {
            throw new BrokenStep(placed.step().first(), e);
        }
    }

    private Drawing.Recorder prepare(Step step) {
        Drawing drawing = step.first().drawing();
        if (drawing != null) {
            return drawing.prepare(this);
        }
        FlatParameters parameters =
                new FlatParameters(step, shared.declarations(), cache.device().info());
        ShaderSource fragment = StageGlsl.fused(step, files(), parameters);
        RenderPipeline pipeline = pipeline(describe(step.name(), vertexShader(parameters.vertexShader()), fragment)
                .build());
        return commands -> {
            commands.setPipeline(pipeline);
            commands.draw(0, 3, 1);
        };
    }

    /** Has the step's recorder draw, and then draws with the pipelines that it left out. */
    void recordDry(Drawing.Recorder recorder, DryRun run) {
        dry = true;
        try {
            recorder.record(run);
        } finally {
            dry = false;
        }
        for (RenderPipeline pipeline : made) {
            run.drawWith(pipeline);
        }
    }

    @Override
    public boolean isDryRun() {
        return dry;
    }

    private ShaderFiles files() {
        return StageGlsl.files(placed, shared.declarations());
    }

    @Override
    public ShaderSource vertexShader(Glsl source) {
        return files().shader(source.name(), source.text(), Map.of("VERTEX", "1"));
    }

    @Override
    public ShaderSource fragmentShader(Glsl source) {
        return files().shader(source.name(), source.text(), Map.of("FRAGMENT", "1"));
    }

    @Override
    public RenderPipelineDescriptor.Builder describe(
            String label, ShaderSource vertex, ShaderSource fragment, BindGroupLayout... ownGroups) {
        List<BindingType> reads = new ArrayList<>();
        for (Read read : placed.reads()) {
            reads.add(read.input() == Read.SAMPLED ? BindingType.SAMPLED_TEXTURE : BindingType.INPUT_ATTACHMENT);
        }
        BindGroupLayout[] groups = new BindGroupLayout[2 + ownGroups.length];
        groups[0] = shared.layout();
        groups[1] = new BindGroupLayout(reads);
        System.arraycopy(ownGroups, 0, groups, 2, ownGroups.length);
        Step step = placed.step();
        return RenderPipelineDescriptor.builder(label, vertex, fragment, pass)
                .subpass(placed.subpass())
                .groups(groups)
                .depth(
                        step.depth() == null
                                ? DepthState.OFF
                                : new DepthState(Compare.GREATER_OR_EQUAL, step.writesDepth(), 0, 0))
                .blend(step.first().blend());
    }

    @Override
    public RenderPipeline pipeline(RenderPipelineDescriptor descriptor) {
        RenderPipeline pipeline = cache.pipeline(descriptor);
        if (!made.contains(pipeline)) {
            made.add(pipeline);
        }
        return pipeline;
    }
}

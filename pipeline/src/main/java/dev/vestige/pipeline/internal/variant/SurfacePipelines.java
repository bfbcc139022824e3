package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.Winding;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.scene.material.Sides;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pipeline of each variant in one stage, made when it is first drawn. */
public final class SurfacePipelines {
    /** The vertex buffer of instances. The mesh's comes before it, and the hooks' streams after. */
    public static final int INSTANCE_SLOT = 1;

    private final StageContext stage;
    private final GeometryPass pass;
    private final Set<String> running = new HashSet<>();
    private @Nullable RenderPipeline[] byId = new RenderPipeline[16];

    /** Of a variant's hooks, only those that the stage's view has declared will run. */
    public SurfacePipelines(StageContext stage, GeometryPass pass, List<MaterialHook> declared) {
        for (MaterialHook hook : declared) {
            if (hook.kind() == MaterialHook.Kind.VERTEX || pass != GeometryPass.DEPTH) {
                running.add(hook.name());
            }
        }
        this.stage = stage;
        this.pass = pass;
    }

    public RenderPipeline of(Variant variant) {
        if (variant.id >= byId.length) {
            byId = Arrays.copyOf(byId, 2 * variant.id);
        }
        RenderPipeline pipeline = byId[variant.id];
        if (pipeline == null) {
            pipeline = stage.pipeline(describe(variant));
            byId[variant.id] = pipeline;
        }
        return pipeline;
    }

    private RenderPipelineDescriptor describe(Variant variant) {
        SurfaceMacros macros = new SurfaceMacros(variant, pass, running);
        HookGlsl hooks = new HookGlsl(variant.hooks, running);
        List<VertexLayout> layouts = new ArrayList<>();
        layouts.add(macros.vertexLayout());
        layouts.add(
                VertexLayout.packed(VertexLayout.Step.INSTANCE, SurfaceMacros.INSTANCE_LOCATION, VertexFormat.UINT4));
        layouts.addAll(hooks.streams());
        BindGroupLayout maps =
                new BindGroupLayout(Collections.nCopies(variant.finish.maps().size(), BindingType.SAMPLED_TEXTURE));
        String label = pass + " surface " + Integer.toHexString(macros.macros().hashCode())
                + (variant.mirrored ? ", mirrored" : "");
        return stage.describe(
                        label,
                        hooks.vertexShader(stage, macros.macros()),
                        hooks.fragmentShader(stage, macros.macros()),
                        maps)
                .vertexLayouts(layouts.toArray(new VertexLayout[0]))
                .primitive(Primitive.valueOf(variant.mesh.topology().name()))
                .cull(variant.finish.sides() == Sides.BOTH ? Cull.NONE : Cull.BACK)
                .front(variant.mirrored ? Winding.CLOCKWISE : Winding.COUNTER_CLOCKWISE)
                .build();
    }
}

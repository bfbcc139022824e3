package dev.vestige.pipeline.sky;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Compare;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Draws a sphere around the eye on the far plane, for a sky. In the opaque pass it comes after the surfaces, so it costs
 * nothing where they hide it. Its shaders include {@code vestige/dome.glsl} for {@code domeDirection()}, {@code
 * domePosition(direction)} and {@code domeDithered(light)}.
 *
 * @param label its pipeline's name
 * @param vertex its vertex shader
 * @param fragment its fragment shader
 * @param rings the bands from pole to pole, which crowd at the horizon
 * @param segments the faces around each band
 * @param group what the shaders have at set 2, or null
 * @param finish gives each shader its own macros and files
 */
public record Dome(
        String label,
        Glsl vertex,
        Glsl fragment,
        int rings,
        int segments,
        @Nullable BindGroup group,
        UnaryOperator<ShaderSource> finish)
        implements Drawing {
    /** {@code vestige/dome.glsl}. Other things that are drawn on the sky can include it too, for {@code domePosition}. */
    public static final Glsl LIBRARY = Glsl.read("vestige/dome.glsl", Dome.class.getResourceAsStream("dome.glsl"));

    @Override
    public Recorder prepare(StageContext stage) {
        BindGroupLayout[] groups = group == null
                ? new BindGroupLayout[0]
                : new BindGroupLayout[] {group.descriptor().layout()};
        RenderPipeline pipeline = stage.pipeline(stage.describe(
                        label, defined(stage.vertexShader(vertex)), defined(stage.fragmentShader(fragment)), groups)
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.NONE)
                .depth(DepthState.testing(Compare.GREATER_OR_EQUAL))
                .build());
        return commands -> {
            commands.setPipeline(pipeline);
            if (group != null) {
                commands.setBindGroup(2, group);
            }
            commands.draw(0, 2 * rings * (segments + 1), 1);
        };
    }

    private ShaderSource defined(ShaderSource shader) {
        return finish.apply(shader.withInclude(LIBRARY.name(), LIBRARY.text())
                .withDefine("DOME_RINGS", Integer.toString(rings))
                .withDefine("DOME_SEGMENTS", Integer.toString(segments)));
    }
}

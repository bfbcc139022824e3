package dev.vestige.pipeline.sky;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Compare;
import org.jspecify.annotations.Nullable;

/** Draws the sky on the far plane, after the surfaces, so that it costs nothing where they hide it. */
final class SkyDrawing implements Drawing {
    private static final Glsl VERTEX = read("skybox.vert");
    private static final Glsl FRAGMENT = read("skybox.frag");
    private static final int RINGS = 32;
    private static final int SEGMENTS = 24;

    /** Null for a gradient. */
    private final @Nullable SkyPicture picture;

    SkyDrawing(@Nullable SkyPicture picture) {
        this.picture = picture;
    }

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, Skybox.class.getResourceAsStream(file));
    }

    @Override
    public Recorder prepare(StageContext stage) {
        BindGroupLayout[] groups = picture == null
                ? new BindGroupLayout[0]
                : new BindGroupLayout[] {BindGroupLayout.of(BindingType.SAMPLED_TEXTURE)};
        RenderPipeline pipeline = stage.pipeline(stage.describe(
                        "skybox", defined(stage.vertexShader(VERTEX)), defined(stage.fragmentShader(FRAGMENT)), groups)
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.NONE)
                .depth(DepthState.testing(Compare.GREATER_OR_EQUAL))
                .build());
        return commands -> {
            commands.setPipeline(pipeline);
            if (picture != null) {
                commands.setBindGroup(2, picture.group);
            }
            commands.draw(0, 2 * RINGS * (SEGMENTS + 1), 1);
        };
    }

    private ShaderSource defined(ShaderSource shader) {
        ShaderSource sized = shader.withDefine("SKYBOX_RINGS", Integer.toString(RINGS))
                .withDefine("SKYBOX_SEGMENTS", Integer.toString(SEGMENTS));
        return picture == null ? sized : sized.withDefine(picture.hasFaces ? "SKYBOX_FACES" : "SKYBOX_PANORAMA", "1");
    }
}

package dev.vestige.integration.pipeline;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded, valid sequence of stages that read and write each other's targets in every way that the graph allows. */
final class RandomGraph implements Effect {
    private final long seed;

    RandomGraph(long seed) {
        this.seed = seed;
    }

    @Override
    public void declare(FrameBuilder frame) {
        Random random = new Random(seed);
        List<Target> all = List.of(
                frame.sceneColor(),
                Target.of("wide", Format.RGBA16F),
                Target.of("narrow", Format.RGBA8),
                Target.of("red", Format.R16F),
                Target.of("small", Format.RGBA16F, Size.divided(2)));
        List<Target> written = new ArrayList<>(List.of(frame.sceneColor(), frame.sceneDepth()));
        for (int i = 0; i < 8; i++) {
            Target target = i % 4 == 3 ? frame.sceneColor() : all.get(random.nextInt(all.size()));
            frame.add(i < 4 ? Point.AFTER_OPAQUE : Point.AFTER_TRANSLUCENT, stage("s" + i, target, written, random));
            if (!written.contains(target)) {
                written.add(target);
            }
        }
    }

    /** Each result is a mean of what is read, so that rounding does not grow from stage to stage. */
    private static Stage stage(String name, Target target, List<Target> written, Random random) {
        Target other = written.get(random.nextInt(written.size()));
        boolean draws = random.nextInt(4) == 0 && !other.equals(target);
        boolean anywhere = !other.size().equals(target.size()) || random.nextInt(4) == 0;
        String read = Glsl.identifier(other.name()) + (anywhere ? "At(gl_FragCoord.yx / 64.0)" : "Here()");
        String mean = "vec4(mix(" + read + ".gbr, vec3(0.3, 0.5, 0.4), 0.3), 1)";
        Target source = written.get(random.nextInt(written.size()));
        Stage stage;
        if (draws) {
            stage = Stage.drawing(
                            name, halfCover(name, Glsl.identifier("write-" + target.name()) + "(0.5 * " + mean + ");"))
                    .writes(target)
                    .blends(Blend.PREMULTIPLIED);
        } else if (source.size().equals(target.size()) && !source.format().hasDepth()) {
            stage = Stage.filtering(
                    name,
                    new Glsl(name, "vec4 " + name + "(vec4 c) { return vec4(mix(c.rgb, " + mean + ".rgb, 0.5), 1); }"),
                    source,
                    target);
        } else {
            stage = Stage.filling(name, new Glsl(name, "vec4 " + name + "() { return " + mean + "; }"), target);
        }
        return anywhere ? stage.readsAnywhere(other) : stage.readsPixel(other);
    }

    private static Drawing halfCover(String name, String body) {
        Glsl vertex = new Glsl(
                "half.vert",
                "#version 450\nvoid main() { gl_Position = vec4(2 * (gl_VertexIndex & 1) - 1, (gl_VertexIndex & 2) - 1, 0, 1); }");
        Glsl fragment = new Glsl(name, "#version 450\n#include \"vestige/stage.glsl\"\nvoid main() { " + body + " }");
        return stage -> {
            RenderPipeline pipeline =
                    stage.pipeline(stage.describe(name, stage.vertexShader(vertex), stage.fragmentShader(fragment))
                            .build());
            return commands -> {
                commands.setPipeline(pipeline);
                commands.draw(0, 3, 1);
            };
        };
    }
}

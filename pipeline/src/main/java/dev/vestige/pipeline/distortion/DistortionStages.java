package dev.vestige.pipeline.distortion;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.quads.QuadDrawing;
import dev.vestige.pipeline.quads.QuadShader;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.resource.Format;
import java.util.List;
import java.util.Map;

/** Declares the stage that sums a view's offsets, and what applies them. */
final class DistortionStages {
    private static final QuadShader QUADS = new QuadShader(read("distortion.vert"), read("distortion.frag"), Map.of());
    private static final Glsl WARP = read("distortion.glsl");

    private DistortionStages() {}

    static Glsl read(String file) {
        return Glsl.read("vestige/" + file, DistortionStages.class.getResourceAsStream(file));
    }

    static void addQuads(EffectContext context, FrameBuilder frame) {
        QuadDrawing quads =
                QuadDrawing.declare(context, frame, "distortion quads", QUADS, Distortion.class::isInstance);
        if (quads != null) {
            Offsets.draw(frame, quads);
        }
    }

    static void declare(FrameBuilder frame, List<Drawing> drawings, VectorParameter reach) {
        ViewContext view = frame.view();
        RenderSettings settings = view.settings();
        int divisor = settings.quality().compareTo(Quality.HIGH) < 0 ? 4 : 2;
        Target offsets = Target.of("distortion-offsets", Format.RGBA8, Size.divided(divisor));
        Stage sum = Stage.drawing("distortion-offsets", new OffsetDrawing(drawings))
                .writes(offsets)
                .blends(Blend.ADDITIVE)
                .defines("OFFSETS_DIVISOR", divisor + ".0");
        // With the pre-pass's depth, the scene's own need never leave the tile.
        frame.add(
                Point.AFTER_EFFECTS,
                settings.hasPrePass()
                        ? sum.readsAnywhere(frame.halfDepthW()).defines("OFFSETS_HAVE_PRE_PASS", "1")
                        : sum.readsAnywhere(frame.viewDepth()));
        frame.beforeDrawing(() -> reach.set(Offsets.REACH * view.height() / view.width(), Offsets.REACH, 0, 0));

        if (settings.tier() != Tier.MULTI_PASS && !settings.off().contains(DistortionFeature.MERGE)) {
            frame.add(StageHook.of("distortion", StageHook.Kind.WARP, WARP, offsets));
        } else {
            frame.add(
                    Point.AFTER_EFFECTS,
                    Stage.filling("distort", WARP, frame.sceneColor())
                            .readsAnywhere(frame.sceneColor())
                            .readsAnywhere(offsets)
                            .defines("DISTORTION_STAGE", "1"));
        }
    }
}

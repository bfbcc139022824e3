package dev.vestige.pipeline.occlusion;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.Lens;
import java.util.Objects;
import org.joml.Matrix4f;

/** One view's three steps of ambient occlusion, and their parameters, which {@code ssao.glsl} describes. */
final class OcclusionStages implements Runnable {
    private static final Glsl GLSL = Glsl.read("vestige/ssao.glsl", Occlusion.class.getResourceAsStream("ssao.glsl"));

    /** Depths that differ by the width of so many pixels belong to different surfaces. */
    private static final float EDGE_PIXELS = 12;

    private final ViewContext view;
    private final VectorParameter lensParameter;
    private final VectorParameter depthParameter;
    private final Matrix4f projection = new Matrix4f();

    OcclusionStages(ViewContext view, VectorParameter lensParameter, VectorParameter depthParameter) {
        this.view = view;
        this.lensParameter = lensParameter;
        this.depthParameter = depthParameter;
    }

    void addTo(FrameBuilder frame) {
        Quality quality = view.settings().quality();
        Target noisy = Target.of("ssao-noisy", Format.RGBA8, Size.divided(2));
        Target smooth = Target.of("ssao-smooth", Format.RGBA8, Size.divided(2));
        // The counts are macros, so that the loops unroll.
        frame.add(
                Point.BEFORE_SCENE,
                Stage.filling("ssao-search", GLSL, noisy)
                        .readsAnywhere(frame.halfDepthW())
                        .defines("SSAO_SLICES", quality == Quality.EPIC ? "3" : "2")
                        .defines("SSAO_STEPS", quality == Quality.MEDIUM ? "2" : "3"));
        frame.add(
                Point.BEFORE_SCENE,
                Stage.filling("ssao-blur", GLSL, smooth).readsAnywhere(noisy).defines("SSAO_BLUR", "1"));
        frame.add(
                Point.AFTER_OPAQUE,
                Stage.filtering("ssao", GLSL, frame.sceneColor())
                        .readsAnywhere(smooth)
                        .readsPixel(frame.viewDepth())
                        .defines("SSAO_APPLY", "1"));
        frame.beforeDrawing(this);
    }

    @Override
    public void run() {
        Occlusion occlusion = Objects.requireNonNullElse(view.component(Occlusion.class), Occlusion.DEFAULT);
        Lens lens = view.view().camera().lens();
        lens.matrix((float) view.width() / view.height(), projection);
        float height = 2 / projection.m11();
        float pixel = height / view.sceneHeight();
        lensParameter.set(2 / projection.m00(), height, occlusion.radius(), occlusion.strength());

        float span = lens.far() - lens.near();
        if (lens instanceof Lens.Perspective) {
            // Any farther, the radius is less than a pixel.
            span = Math.min(span, occlusion.radius() / pixel);
            depthParameter.set(lens.near(), span, 1 / span, EDGE_PIXELS * pixel);
        } else {
            depthParameter.set(lens.near(), span, 1 / span, EDGE_PIXELS * pixel + span / 16_384);
        }
    }
}

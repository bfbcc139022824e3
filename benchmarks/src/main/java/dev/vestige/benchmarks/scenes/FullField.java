package dev.vestige.benchmarks.scenes;

import dev.vestige.features.foliage.field.FieldReader;
import dev.vestige.features.foliage.field.InteractionFeature;
import dev.vestige.pipeline.feature.DepthView;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.drawable.SlotList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The baseline of {@code trample}, which is the usual way: in every frame, all of one 2048² target is captured, and blurred
 * into a second. It has the default field's place, softness, taps and recovery, and does less: its ground is flat, it
 * cannot move, and it knows neither sweeps nor travel.
 */
final class FullField implements RenderFeature {
    private static final int SIDE = 2048;
    private static final float EXTENT = 32;
    private static final float CAPTURE_DISTANCE = 0.5f;
    private static final float RECOVERY_SECONDS = 6;

    private static final Glsl CAPTURE = new Glsl("full-field.glsl", """
            vec4 fullCapture() {
                return vec4(min(4.0 * fullDepthFetch(ivec2(gl_FragCoord.xy)).r, 1.0));
            }
            """);
    private static final Glsl BLUR = new Glsl("full-blur.glsl", """
            vec4 fullBlur(vec4 earlier) {
                const mat2 turn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
                vec2 spoke = vec2(0.24 * fullField.z, 0.0);
                float sum = 0.0;
                for (int i = 0; i < 24; i++) {
                    sum += fullCapturedAt(screenUv + spoke * sqrt((float(i) + 0.5) / 24.0)).r;
                    spoke = turn * spoke;
                }
                return vec4(max(min(sum / 12.0, 1.0), fullField.w < 1.0 ? earlier.r - fullField.w : 0.0));
            }
            """);
    private static final String PUSH = """
            vec3 fieldPush(vec3 root) {
                vec2 uv = (root.xz - fullField.xy) * fullField.z + 0.5;
                vec2 apart = vec2(0.2 * fullField.z, 0.0);
                float here = fullTrailsAt(uv).r;
                vec2 way = here - vec2(fullTrailsAt(uv + apart).r, fullTrailsAt(uv + apart.yx).r) + 1e-4;
                way = normalize(way) * here * step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5);
                return vec3(way.x, 0.0, way.y);
            }
            """;

    private final Node[] pushers;
    private final Vector3f middle;
    private final SlotList slots = new SlotList();
    private double time;

    FullField(Node[] pushers, Camera camera) {
        this.pushers = pushers;
        middle = camera.position(new Vector3f()).fma(EXTENT / 4, camera.forward(new Vector3f()));
    }

    @Override
    public String name() {
        return "full-field";
    }

    @Override
    public int order() {
        return InteractionFeature.ORDER;
    }

    @Override
    public Effect attach(EffectContext context) {
        VectorParameter field = context.vector("full-field");
        return frame -> declare(frame, context, field);
    }

    private void declare(FrameBuilder frame, EffectContext context, VectorParameter field) {
        Device device = context.device();
        Format format = device.capabilities().supports(Format.R16F, FormatSupport.RENDER) ? Format.R16F : Format.R8;
        Target depth = Target.of("full-depth", Format.DEPTH16, Size.fixed(SIDE, SIDE));
        Target captured = Target.of("full-captured", format, depth.size());
        Texture kept = frame.own(device.createTexture(TextureDescriptor.of(
                "full-trails", format, SIDE, SIDE, TextureUsage.ATTACHMENT, TextureUsage.SAMPLED)));
        Target trails = Target.persistent("full-trails", kept);

        // Depth runs from as far under the ground as the capture distance is over it.
        Matrix4f fromBelow = new Matrix4f().zero().m33(1).m12(0.5f / CAPTURE_DISTANCE);
        fromBelow.m00(2 / EXTENT).m21(-2 / EXTENT).translate(-middle.x, CAPTURE_DISTANCE, -middle.z);
        DepthView view = frame.depthView().setViewport(0, 0, SIDE, SIDE).setProjection(fromBelow);
        frame.add(
                Point.BEFORE_SCENE,
                frame.depthStage("full-depth", depth, 0, List.of(view)).clears(depth));
        frame.add(
                Point.BEFORE_SCENE,
                Stage.filling("full-capture", CAPTURE, captured).readsAnywhere(depth));
        frame.add(Point.BEFORE_SCENE, Stage.filtering("full-blur", BLUR, trails).readsAnywhere(captured));
        FieldReader.of(frame).provide(PUSH, trails);

        Scene scene = context.scene();
        time = -RECOVERY_SECONDS;
        frame.beforeDrawing(() -> {
            field.set(middle.x, middle.z, 1 / EXTENT, (float) ((scene.time() - time) / RECOVERY_SECONDS));
            time = scene.time();
            for (Node pusher : pushers) {
                scene.drawables().slotsOf(pusher, slots);
                view.add(slots.get(0));
            }
        });
    }
}

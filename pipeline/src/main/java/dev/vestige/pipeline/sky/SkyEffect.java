package dev.vestige.pipeline.sky;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.scene.Lens;
import dev.vestige.scene.material.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a scene's skies, and keeps each picture on the device for as long as a view shows it. */
final class SkyEffect implements Effect {
    /** The angle through which an orthographic camera sees a dome. */
    private static final float ORTHOGRAPHIC_FOV = (float) (Math.PI / 4);

    private static final float FOG_DISTANCE_WITHOUT_FAR = 10_000;

    private final Device device;
    private final VectorParameter lensParameter;
    private final VectorParameter look;
    private final VectorParameter zenith;
    private final VectorParameter horizon;
    private final VectorParameter ground;
    private final List<SkyPicture> pictures = new ArrayList<>();

    SkyEffect(EffectContext context) {
        device = context.device();
        lensParameter = context.vector("skybox-lens");
        look = context.vector("skybox-look");
        zenith = context.vector("skybox-zenith");
        horizon = context.vector("skybox-horizon");
        ground = context.vector("skybox-ground");
    }

    @Override
    public void declare(FrameBuilder frame) {
        Object shape = frame.watch(SkyEffect::shape);
        if (shape != null) {
            SkyPicture picture = shape instanceof Skybox.Source source ? picture(source) : null;
            if (picture != null) {
                frame.own(picture.use());
            }
            frame.draw(dome(picture), GeometryPass.OPAQUE);
            frame.beforeDrawing(() -> set(frame.view(), picture));
        }
    }

    private static Dome dome(@Nullable SkyPicture picture) {
        String kind = picture == null ? "SKYBOX_GRADIENT" : picture.hasFaces ? "SKYBOX_FACES" : "SKYBOX_PANORAMA";
        BindGroup group = picture == null ? null : picture.group;
        return new Dome(
                "skybox",
                read("skybox.vert"),
                read("skybox.frag"),
                32,
                24,
                group,
                shader -> shader.withDefine(kind, "1"));
    }

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, Skybox.class.getResourceAsStream(file));
    }

    /** All gradients are drawn alike, so their colours can change freely. */
    private static @Nullable Object shape(ViewContext view) {
        Skybox sky = view.component(Skybox.class);
        return sky == null ? null : sky.source() instanceof Skybox.Gradient ? Skybox.Gradient.class : sky.source();
    }

    private SkyPicture picture(Skybox.Source source) {
        for (SkyPicture picture : pictures) {
            if (Objects.equals(picture.source, source)) {
                return picture;
            }
        }
        SkyPicture picture = SkyPicture.upload(device, source);
        pictures.add(picture);
        return picture;
    }

    private void set(ViewContext view, @Nullable SkyPicture picture) {
        Skybox sky = Objects.requireNonNull(view.component(Skybox.class));
        Lens lens = view.view().camera().lens();
        float fov = lens instanceof Lens.Perspective perspective ? perspective.fovY() : ORTHOGRAPHIC_FOV;
        float scale = (float) (1 / Math.tan(fov / 2));
        float distance = Float.isFinite(sky.fogDistance())
                ? sky.fogDistance()
                : Float.isFinite(lens.far()) ? lens.far() : FOG_DISTANCE_WITHOUT_FAR;
        double texelsPerPixel = picture == null ? 1 : 2 * picture.texelsPerRadian / (scale * view.sceneHeight());
        float level = (float) Math.max(0, Math.log(texelsPerPixel) / Math.log(2));
        lensParameter.set(distance, level, 0, 0);
        look.set((float) Math.cos(sky.yaw()), (float) Math.sin(sky.yaw()), sky.intensity(), 0);
        if (sky.source() instanceof Skybox.Gradient gradient) {
            set(zenith, gradient.zenith());
            set(horizon, gradient.horizon());
            set(ground, gradient.ground());
        }
    }

    private static void set(VectorParameter parameter, Color color) {
        parameter.set(color.r(), color.g(), color.b(), 1);
    }

    /** A picture outlives its last use by a frame, since a view that is declared anew lets go before it asks again. */
    @Override
    public void update(Commands commands) {
        for (int i = pictures.size() - 1; i >= 0; i--) {
            if (!pictures.get(i).isUsed()) {
                pictures.remove(i).close();
            }
        }
    }

    @Override
    public void close() {
        for (SkyPicture picture : pictures) {
            picture.close();
        }
        pictures.clear();
    }
}

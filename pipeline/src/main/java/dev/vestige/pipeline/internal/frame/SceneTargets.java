package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import dev.vestige.scene.ToneMapping;
import dev.vestige.scene.material.Color;
import org.joml.Vector3f;

/** The targets that every frame has. */
final class SceneTargets {
    /** How far above white scene colour reaches on a device that cannot blend into floats. */
    private static final float LOW_RANGE = 4;

    final Target color;
    final Target depth = Target.of("scene-depth", Format.DEPTH32F);
    final Target picture = Target.of("picture", Format.RGBA8_SRGB);

    private final Vector3f shown = new Vector3f();

    SceneTargets(Capabilities capabilities) {
        color = capabilities.supports(Format.RGBA16F, FormatSupport.BLEND)
                ? Target.of("scene-color", Format.RGBA16F)
                : Target.of("scene-color", Format.RGBA8_SRGB).withRange(LOW_RANGE);
    }

    /** Has scene colour cleared to the background, and the picture to what tone mapping would make of that. */
    void setBackground(Color background, float exposure, ToneMapping curve) {
        float alpha = background.a();
        color.setClearValue(background.r() * alpha, background.g() * alpha, background.b() * alpha, alpha);
        shown.set(background.r(), background.g(), background.b()).mul(alpha > 0 ? exposure : 0);
        ToneCurves.apply(curve, shown);
        picture.setClearValue(unit(shown.x), unit(shown.y), unit(shown.z), alpha);
    }

    private static float unit(float value) {
        return Math.min(Math.max(value, 0), 1);
    }
}

package dev.vestige.pipeline.bloom;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import java.util.Objects;

/** Gives each view that glows a pyramid, and keeps the shaders' numbers up to date. */
final class BloomEffect implements Effect {
    /** The light that a texel of 1 stands for, on a device that cannot draw to floats. */
    private static final float LOW_RANGE = 8;

    /** A sharp cut is a knee too short to see. */
    private static final float LEAST_KNEE = 1e-4f;

    private final Device device;
    private final VectorParameter pass;
    private final VectorParameter grid;

    BloomEffect(EffectContext context) {
        device = context.device();
        pass = context.vector("bloom-pass");
        grid = context.vector("bloom-grid");
    }

    private static Bloom settings(ViewContext view) {
        return Objects.requireNonNullElse(view.componentOrDefault(Bloom.class, Bloom.DEFAULT), Bloom.OFF);
    }

    @Override
    public void declare(FrameBuilder frame) {
        if (!frame.watch(view -> settings(view).intensity() > 0)) {
            return;
        }
        boolean floats = device.capabilities().supports(Format.RGBA16F, FormatSupport.RENDER);
        Pyramid pyramid = new Pyramid(frame.view(), floats ? Format.RGBA16F : Format.RGBA8_SRGB);
        frame.watch(pyramid::suits);
        pyramid.addTo(frame);
        frame.beforeDrawing(() -> upload(settings(frame.view()), pyramid, floats ? 1 : LOW_RANGE));
    }

    private void upload(Bloom bloom, Pyramid pyramid, float range) {
        float knee = Math.max(bloom.knee(), LEAST_KNEE);
        pass.set(bloom.threshold() - knee, 0.5f / knee, bloom.limit(), 1 / range);
        grid.set(1f / pyramid.firstColumns(), 1f / pyramid.firstRows(), bloom.spread(), bloom.intensity() * range);
    }
}

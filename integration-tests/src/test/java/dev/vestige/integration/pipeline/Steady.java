package dev.vestige.integration.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A feature that counts how often its view is declared. */
final class Steady implements RenderFeature {
    private int declarations;

    /** Asserts that frames between which a scene is changed declare nothing anew, so compile nothing, and make no garbage. */
    static void assertOnlyNumbersChange(Device device, Scene scene, Camera camera, IntConsumer change) {
        Steady counter = new Steady();
        List<RenderFeature> features = new ArrayList<>(Renderer.discoverFeatures());
        features.add(counter);
        try (Renderer renderer = Renderer.create(device, RenderSettings.DEFAULT, features);
                Texture target = device.createTexture(
                        TextureDescriptor.of("target", Format.RGBA8_SRGB, 16, 16, TextureUsage.ATTACHMENT))) {
            Garbage.assertNoneInASteadyFrame(40, frame -> {
                change.accept(frame);
                renderer.render(scene, camera, target);
            });
        }
        assertThat(counter.declarations).isEqualTo(1);
    }

    @Override
    public String name() {
        return "steady";
    }

    @Override
    public Effect attach(EffectContext context) {
        return frame -> declarations++;
    }
}

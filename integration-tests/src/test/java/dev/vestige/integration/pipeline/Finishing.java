package dev.vestige.integration.pipeline;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import java.util.List;

/** What the tests of bloom, antialiasing, sharpening and outlines share. They all look through the front camera. */
final class Finishing {
    /** Has the picture show what lies half a metre to the right, which is 8 pixels of 64. */
    static final RenderFeature WARP = hook(StageHook.Kind.WARP, "vec2 hook(vec2 uv) { return uv + vec2(0.125, 0.0); }");

    private Finishing() {}

    /** A feature that adds one function, named {@code hook}. */
    static RenderFeature hook(StageHook.Kind kind, String function) {
        return new RenderFeature() {
            @Override
            public String name() {
                return "hook";
            }

            @Override
            public Effect attach(EffectContext context) {
                return frame -> frame.add(StageHook.of("hook", kind, new Glsl("hook.glsl", function)));
            }
        };
    }

    static Renderer renderer(Device device, RenderFeature... features) {
        return Renderer.create(device, RenderSettings.DEFAULT, List.of(features));
    }

    /** Adds an unlit square that faces the camera. */
    static Node patch(Scene scene, float side, Color color) {
        return scene.add(Shots.square(side).build(), Material.unlit(color));
    }

    static Picture shoot(Renderer renderer, Scene scene) {
        return shoot(renderer, scene, Shots.SIZE, Shots.SIZE);
    }

    static Picture shoot(Renderer renderer, Scene scene, int width, int height) {
        return Picture.of(
                width,
                height,
                renderer.capture(scene, Shots.frontCamera(), width, height).pixels());
    }

    /** A pixel's green, in linear light. */
    static double light(Picture picture, int x, int y) {
        double encoded = (picture.rgba(x, y) >>> 16 & 0xFF) / 255.0;
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    /** The light of all its pixels. */
    static double total(Picture picture) {
        double sum = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                sum += light(picture, x, y);
            }
        }
        return sum;
    }
}

package dev.vestige.integration.pipeline;

import dev.vestige.features.decal.art.MarkArt;
import dev.vestige.features.decal.art.MarkLook;
import dev.vestige.features.decal.wound.Wound;
import dev.vestige.features.decal.wound.WoundStyle;
import dev.vestige.features.decal.wound.Wounds;
import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.Material;
import org.joml.Vector3f;

/** A plain scene to shoot at from the front camera, with wounds that are flat squares. */
final class WoundRange implements AutoCloseable {
    static final Material SKIN = Material.unlit(Color.WHITE);
    static final WoundStyle RED = WoundStyle.of("square", MarkLook.of(MarkArt.color(Image.of(1, 1, -1))), 1)
            .withTint(Color.rgb(1, 0, 0))
            .withRotation(0);

    final Scene scene = Shots.plainScene();
    final Renderer renderer;

    WoundRange(Device device) {
        renderer = Renderer.create(device);
    }

    Hit at(double x, double y) {
        return scene.raycast(new Ray(new Vector3f((float) x, (float) y, 10), new Vector3f(0, 0, -1)))
                .orElseThrow();
    }

    Wound shoot(double x, double y, WoundStyle style) {
        return Wounds.add(at(x, y), style);
    }

    Picture look() {
        return Shots.take(renderer, scene, Shots.frontCamera());
    }

    static boolean isRed(Picture picture, int x, int y) {
        int rgba = picture.rgba(x, y);
        return rgba >>> 24 > 200 && (rgba >> 16 & 255) < 200;
    }

    /** The number of red pixels, of which a square metre has 256. */
    static int redPixels(Picture picture) {
        int count = 0;
        for (int i = 0; i < Shots.SIZE * Shots.SIZE; i++) {
            count += isRed(picture, i % Shots.SIZE, i / Shots.SIZE) ? 1 : 0;
        }
        return count;
    }

    @Override
    public void close() {
        renderer.close();
    }
}

package dev.vestige.integration.pipeline;

import dev.vestige.features.foliage.plant.Bed;
import dev.vestige.features.foliage.plant.Blade;
import dev.vestige.features.foliage.plant.Plant;
import dev.vestige.features.foliage.plant.Scatter;
import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Grass for tests, and measures of its pictures. */
final class Swards {
    static final Plant WHITE_BLADE =
            Plant.of(new Blade(0.05f, 0.3f, Color.WHITE, Color.WHITE)).withMaterial(Material.unlit(Color.WHITE));

    private Swards() {}

    /** Scatters plants over a level square about the origin. */
    static Bed sow(Scene scene, Plant plant, float side, int count, float size) {
        return sow(scene, plant, side, count, size, 0);
    }

    static Bed sow(Scene scene, Plant plant, float side, int count, float size, long seed) {
        return Bed.addTo(scene, plant)
                .scatter(Scatter.over(-side / 2, -side / 2, side / 2, side / 2, (x, z) -> 0)
                        .withCount(count)
                        .withSeed(seed)
                        .withSizes(0.6f * size, size));
    }

    /** Looks over the origin from a man's height. */
    static Camera standing(float z) {
        return Camera.perspective(0.8f, 0.2f, 300).lookAt(0, 1.7f, z, 0, 0, z - 12);
    }

    /** Looks down on the square from (-2, -2) to (2, 2), with +X to the right and +Z down. */
    static Camera overhead() {
        return Camera.orthographic(4, 1, 20).lookAt(new Vector3f(0, 10, 0), new Vector3f(), new Vector3f(0, 0, -1));
    }

    static Picture take(Renderer renderer, Scene scene, Camera camera, int side) {
        return Picture.of(
                side, side, renderer.capture(scene, camera, side, side).pixels());
    }

    /** The mean of linear green, from 0 to 1, over some rows. */
    static double cover(Picture picture, int top, int bottom) {
        return IntStream.range(top * picture.width(), bottom * picture.width())
                .mapToDouble(i -> (picture.rgba(i % picture.width(), i / picture.width()) >> 16 & 0xFF) / 255.0)
                .map(encoded -> Math.pow(encoded, 2.2))
                .average()
                .orElseThrow();
    }

    static double cover(Picture picture) {
        return cover(picture, 0, picture.height());
    }

    /** The centre of what is bright, in metres right of and above the middle of a picture that is 4 m wide. */
    static Vector2f centre(Picture picture) {
        Vector2f sum = new Vector2f();
        int lit = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.rgba(x, y) >>> 24 < 128) continue;
                sum.add(x + 0.5f, y + 0.5f);
                lit++;
            }
        }
        return sum.div((float) lit * picture.width()).mul(4, -4).add(-2, 2);
    }
}

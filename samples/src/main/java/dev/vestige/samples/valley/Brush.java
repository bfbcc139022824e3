package dev.vestige.samples.valley;

import dev.vestige.samples.play.Sculpt;
import dev.vestige.samples.play.Shaders;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import java.util.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What the valley's shapes and colours are mixed with. */
final class Brush {
    static final float TURN = (float) (2 * Math.PI);

    /** Shows a mesh's own colours. All that is solid and still shares it, and so one pipeline. */
    static final Material MATT = Material.lambert(Color.WHITE);

    private Brush() {}

    /** Like {@link #MATT}, with the lighting in a file of this package. */
    static Material litBy(String file) {
        return MATT.withShader(MaterialShader.lighting(file, glsl(file)));
    }

    static String glsl(String file) {
        return Shaders.beside(Brush.class, file).text();
    }

    /** Smooth noise from -1 to 1, with bumps about so many metres apart. Each layer is another pattern. */
    static float noise(float metres, float x, float z, int layer) {
        return SimplexNoise.noise(x / metres + 17.3f * layer, z / metres - 5.1f * layer);
    }

    static float noise(float metres, Vector3fc point) {
        return SimplexNoise.noise(point.x() / metres, point.y() / metres, point.z() / metres);
    }

    /** Rises smoothly from 0 to 1 as a value goes from one number to another, which may be the smaller. */
    static float ramp(float from, float to, float value) {
        float share = Math.min(Math.max((value - from) / (to - from), 0), 1);
        return share * share * (3 - 2 * share);
    }

    static Color mix(Color from, Color to, float share) {
        float t = Math.min(Math.max(share, 0), 1);
        return Color.rgb(
                from.r() + t * (to.r() - from.r()),
                from.g() + t * (to.g() - from.g()),
                from.b() + t * (to.b() - from.b()));
    }

    /** A point on an upright circle's axis, moved out along it by a share of a turn: a row of a lathe's form. */
    static Vector3f around(float turns, float radius, float y) {
        return new Vector3f(radius, y, 0).rotateY(TURN * turns);
    }

    /** A point of the unit sphere, as a {@link Sculpt.Form}. */
    static Vector3f globe(float u, float v) {
        return around(u, (float) Math.sin(Math.PI * v), (float) -Math.cos(Math.PI * v));
    }

    static Vector3f anyDirection(Random random) {
        return new Vector3f()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }
}

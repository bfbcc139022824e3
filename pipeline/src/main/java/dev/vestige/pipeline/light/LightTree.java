package dev.vestige.pipeline.light;

import dev.vestige.scene.light.Panorama;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A panorama as a quadtree of patches, which sums its light under a lobe: in small patches where the lobe changes quickly,
 * and in large ones elsewhere. Unlike sampling, this misses no light and has no noise. Each patch shines from where its
 * light is centred, so a small sun stays in its place however large the patch.
 */
final class LightTree {
    // A patch's floats: its middle, its solid angle, the centre of its light, and its light times its solid angle.
    private static final int MIDDLE = 0;
    private static final int AREA = 3;
    private static final int CENTRE = 4;
    private static final int FLUX = 7;
    private static final int FLOATS = 10;

    /** A patch is split while its side squared exceeds this share of its distance squared, lobe included. */
    private static final float COARSEST = 0.35f;

    /** The level that is fine enough for a matt surface. */
    private static final int MATT_LEVEL = 5;

    /** Level {@code n} has 2^n rows of twice as many patches. */
    private final float[][] levels;

    private float towardX;
    private float towardY;
    private float towardZ;
    private float alphaSquared;
    private float red;
    private float green;
    private float blue;
    private float weight;

    /** Takes a panorama twice as wide as it is high, whose height is a power of two and at least 32. */
    LightTree(Panorama panorama) {
        int finest = Integer.numberOfTrailingZeros(panorama.height());
        levels = new float[finest + 1][];
        levels[finest] = leaves(panorama);
        for (int level = finest - 1; level > 0; level--) levels[level] = merged(levels[level + 1], 1 << level);
    }

    private static float[] leaves(Panorama panorama) {
        int rows = panorama.height();
        double side = Math.PI / rows;
        FloatBuffer rgb = panorama.pixels();
        float[] patches = new float[FLOATS * 2 * rows * rows];
        float[] sines = new float[2 * rows];
        for (int i = 0; i < sines.length; i++) sines[i] = (float) Math.sin((i + 0.5) * side);
        for (int y = 0, at = 0; y < rows; y++) {
            float area = (float) (side * (Math.cos(y * side) - Math.cos((y + 1) * side)));
            for (int x = 0; x < 2 * rows; x++, at += FLOATS) {
                patches[at + MIDDLE] = -sines[y] * sines[x];
                patches[at + MIDDLE + 1] = sines[y + rows / 2];
                patches[at + MIDDLE + 2] = sines[y] * sines[(x + rows / 2) % sines.length];
                patches[at + AREA] = area;
                for (int i = 0; i < 3; i++) {
                    patches[at + CENTRE + i] = patches[at + MIDDLE + i];
                    patches[at + FLUX + i] = area * rgb.get();
                }
            }
        }
        return patches;
    }

    private static float[] merged(float[] finer, int rows) {
        float[] patches = new float[finer.length / 4];
        for (int child = 0; child < finer.length / FLOATS; child++) {
            int from = FLOATS * child;
            int to = FLOATS * (child / (8 * rows) * 2 * rows + child % (4 * rows) / 2);
            float area = finer[from + AREA];
            // The trace of area gives a black patch a centre too.
            float flux = finer[from + FLUX] + finer[from + FLUX + 1] + finer[from + FLUX + 2] + 1e-12f * area;
            patches[to + AREA] += area;
            for (int i = 0; i < 3; i++) {
                patches[to + MIDDLE + i] += area * finer[from + MIDDLE + i];
                patches[to + CENTRE + i] += flux * finer[from + CENTRE + i];
                patches[to + FLUX + i] += finer[from + FLUX + i];
            }
        }
        for (int at = 0; at < patches.length; at += FLOATS) {
            normalise(patches, at + MIDDLE);
            normalise(patches, at + CENTRE);
        }
        return patches;
    }

    private static void normalise(float[] values, int at) {
        double x = values[at];
        double y = values[at + 1];
        double z = values[at + 2];
        double length = Math.sqrt(x * x + y * y + z * z);
        for (int i = at; i < at + 3; i++) values[i] = (float) (values[i] / length);
    }

    /** Stores the mean light under the GGX lobe of a surface that is seen head-on, where alpha is roughness squared. */
    Vector3f mirrored(Vector3fc normal, float alpha, Vector3f dest) {
        towardX = normal.x();
        towardY = normal.y();
        towardZ = normal.z();
        alphaSquared = alpha * alpha;
        red = 0;
        green = 0;
        blue = 0;
        weight = 0;
        gather(1, 0, 0);
        gather(1, 2, 0);
        return dest.set(red, green, blue).div(weight);
    }

    /** Adds the two by two patches from a column and a row on. */
    private void gather(int level, int column, int row) {
        float[] patches = levels[level];
        float side = (float) Math.PI / (1 << level);
        // Even the widest lobe falls off with the cosine, which sets a limit to the patches near its middle.
        float lobeSquared = 4 * Math.min(alphaSquared, 0.03f);
        float splitAbove = level + 1 == levels.length ? 2 : 1 - (side * side / COARSEST - lobeSquared) / 2;
        for (int corner = 0; corner < 4; corner++) {
            int x = column + (corner & 1);
            int y = row + (corner >> 1);
            int at = FLOATS * ((y << (level + 1)) + x);
            float cosine = cosineTo(patches, at + MIDDLE);
            if (cosine < -0.5f * side) continue;
            if (cosine > splitAbove) {
                gather(level + 1, 2 * x, 2 * y);
            } else {
                float share = lobe(cosineTo(patches, at + CENTRE));
                red += share * patches[at + FLUX];
                green += share * patches[at + FLUX + 1];
                blue += share * patches[at + FLUX + 2];
                weight += lobe(cosine) * patches[at + AREA];
            }
        }
    }

    private float cosineTo(float[] patches, int at) {
        return towardX * patches[at] + towardY * patches[at + 1] + towardZ * patches[at + 2];
    }

    /** GGX's distribution times the cosine, but for a constant factor. */
    private float lobe(float cosine) {
        float spread = 0.5f * (1 - cosine) * (1 - alphaSquared) + alphaSquared;
        return cosine > 0 ? cosine / (spread * spread) : 0;
    }

    /**
     * Returns the matrix M for which a white matt surface shows (n, 1) M (n, 1) of a channel. This is the first three bands
     * of spherical harmonics, in which a clamped cosine t is 3/32 + t/2 + 15/32 t^2.
     */
    Matrix4f matt(int channel) {
        float[] patches = levels[MATT_LEVEL];
        float[] sums = new float[16];
        for (int at = 0; at < patches.length; at += FLOATS) {
            float shown = patches[at + FLUX + channel] / (float) Math.PI;
            for (int i = 0; i < 3; i++) {
                float along = shown * patches[at + CENTRE + i];
                for (int j = 0; j < 3; j++) sums[4 * i + j] += 15f / 32 * along * patches[at + CENTRE + j];
                sums[12 + i] += along / 2;
            }
            sums[15] += 3f / 32 * shown;
        }
        return new Matrix4f().set(sums);
    }
}

package dev.vestige.pipeline.light;

import dev.vestige.pipeline.feature.Halves;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.scene.light.Panorama;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * A panorama made ready for shading: a cube whose levels are blurred for rising roughness, and the light on matt surfaces.
 * The CPU does this, since the oldest devices cannot draw to floats.
 */
final class Prefiltered {
    static final int FACES = 6;

    /** The side of the level for a roughness of 1. */
    static final int ROUGHEST_SIDE = 4;

    private static final int FEWEST_LEVELS = 4;

    final Panorama panorama;
    final int levels;
    final Matrix4fc[] matt = new Matrix4fc[3];

    private final ByteBuffer[] faces;

    Prefiltered(Panorama panorama, int levels) {
        this.panorama = panorama;
        this.levels = levels;
        faces = new ByteBuffer[FACES * levels];
        Panorama source = resampled(panorama, 2 * side(levels));
        LightTree tree = new LightTree(source);
        for (int channel = 0; channel < matt.length; channel++) matt[channel] = tree.matt(channel);
        for (int face = 0; face < FACES; face++) faces[face] = face(face, side(levels), source::sample);
        for (int level = 1; level < levels; level++) {
            int side = side(levels - level);
            // The inverse of the level that environment.glsl chooses. A lobe narrower than a texel would flicker.
            float roughness = 1 - (float) Math.sqrt(1 - level / (levels - 1.0));
            float alpha = Math.max(roughness * roughness, 0.8f / side);
            for (int face = 0; face < FACES; face++) {
                faces[FACES * level + face] = face(face, side, (normal, light) -> tree.mirrored(normal, alpha, light));
            }
        }
    }

    /** The levels of a cube that has all of a panorama's detail, as far as a quality allows. */
    static int levels(Panorama panorama, Quality quality) {
        int levels = FEWEST_LEVELS;
        while (levels < FEWEST_LEVELS + quality.ordinal() && 4 * side(levels) < panorama.width()) levels++;
        return levels;
    }

    /** The side of a cube with so many levels. */
    static int side(int levels) {
        return ROUGHEST_SIDE << (levels - 1);
    }

    private static Panorama resampled(Panorama panorama, int rows) {
        Panorama reduced = panorama.reducedTo(2 * rows, rows);
        boolean fits = reduced.width() == 2 * rows && reduced.height() == rows;
        return fits ? reduced : Panorama.paint(2 * rows, rows, reduced::sample);
    }

    private static ByteBuffer face(int face, int side, Panorama.Painter painter) {
        ByteBuffer texels = Halves.texels(side * side);
        Vector3f direction = new Vector3f();
        Vector3f light = new Vector3f();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                painter.paint(direction(face, (2f * x + 1) / side - 1, (2f * y + 1) / side - 1, direction), light);
                Halves.put(texels, light.x, light.y, light.z);
            }
        }
        return texels.flip();
    }

    /** The direction of a point of a face, from -1 to 1 across and down, as every graphics API lays a cube out. */
    private static Vector3f direction(int face, float across, float down, Vector3f dest) {
        float sign = face % 2 == 0 ? 1 : -1;
        switch (face / 2) {
            case 0 -> dest.set(sign, -down, -sign * across);
            case 1 -> dest.set(across, sign, sign * down);
            default -> dest.set(sign * across, -down, sign);
        }
        return dest.normalize();
    }

    void upload(Commands commands, Texture cube) {
        for (int i = 0; i < faces.length; i++) {
            commands.writeTexture(cube, TextureRegion.of(cube, i / FACES, i % FACES), faces[i]);
        }
    }
}

package dev.vestige.features.decal.art;

import dev.vestige.scene.material.Image;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A built-in picture, whose variations are painted one below another when they are first needed. */
enum Motif implements Supplier<Image> {
    BULLET_WOUND,
    SLASH_WOUND,
    BURN_WOUND,
    SPLATTER,
    POOL,
    BULLET_HOLE,
    GOUGE,
    SCORCH,
    FOOTPRINT,
    LEFT_FOOTPRINT;

    static final int VARIATIONS = 4;

    private static final int SIDE = MarkAtlas.CELL_TEXELS;

    @SuppressWarnings("ImmutableEnumChecker") // Painted once, and the same whenever that is.
    private @Nullable Image image;

    @Override
    public synchronized Image get() {
        if (image == null) {
            int[] pixels = new int[VARIATIONS * SIDE * SIDE];
            Texel texel = new Texel();
            for (int variation = 0; variation < VARIATIONS; variation++) {
                Texel.Painter painter = painter(name().hashCode() + 100 * variation);
                for (int row = 0; row < SIDE; row++) {
                    paintRow(painter, Strokes.centre(row), texel, pixels, (variation * SIDE + row) * SIDE);
                }
            }
            image = Image.of(SIDE, VARIATIONS * SIDE, pixels);
        }
        return image;
    }

    private static void paintRow(Texel.Painter painter, float y, Texel texel, int[] pixels, int start) {
        for (int column = 0; column < SIDE; column++) {
            painter.paint(Strokes.centre(column), y, texel);
            pixels[start + column] = texel.take();
        }
    }

    private Texel.Painter painter(int seed) {
        return switch (this) {
            case BULLET_WOUND -> Injuries.bullet(seed);
            case SLASH_WOUND -> Injuries.slash(seed);
            case BURN_WOUND -> Injuries.burn(seed);
            case SPLATTER -> Spills.splatter(seed);
            case POOL -> Spills.pool(seed);
            case BULLET_HOLE -> Impacts.bulletHole(seed);
            case GOUGE -> Impacts.gouge(seed);
            case SCORCH -> Impacts.scorch(seed);
            case FOOTPRINT -> Spills.boot(seed, 1);
            case LEFT_FOOTPRINT -> Spills.boot(seed, -1);
        };
    }
}

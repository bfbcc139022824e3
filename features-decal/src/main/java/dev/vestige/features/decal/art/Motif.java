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
    SCORCH,
    FOOTPRINT,
    LEFT_FOOTPRINT;

    static final int VARIATIONS = 4;

    private @Nullable Image image;

    @Override
    public synchronized Image get() {
        if (image == null) {
            int[] pixels = new int[VARIATIONS * 64 * 64];
            for (int i = 0; i < pixels.length; i++) {
                double inside = Math.max(0, 1 - Math.hypot(i % 64 - 31.5, i / 64 % 64 - 31.5) / 28);
                pixels[i] = (int) Math.min(255, 4000 * inside) << 24 | (int) (255 * inside) << 16 | 0xFF80;
            }
            image = Image.of(64, VARIATIONS * 64, pixels);
        }
        return image;
    }
}

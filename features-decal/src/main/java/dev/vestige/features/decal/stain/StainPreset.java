package dev.vestige.features.decal.stain;

import dev.vestige.pipeline.settings.Quality;

/** What a quality means for stains. Sizes are powers of two, so that texture coordinates are exact. */
enum StainPreset {
    LOW(1024, 1024, 360),
    MEDIUM(2048, 1024, 720),
    HIGH(2048, 2048, 1080),
    EPIC(4096, 2048, 2160);

    /** The size of each of a view's three textures. */
    final int width;

    final int height;

    /** A picture with more rows than this gets no finer pages for them. */
    final int rows;

    StainPreset(int width, int height, int rows) {
        this.width = width;
        this.height = height;
        this.rows = rows;
    }

    static StainPreset of(Quality quality) {
        return switch (quality) {
            case LOW -> LOW;
            case MEDIUM -> MEDIUM;
            case HIGH -> HIGH;
            case EPIC -> EPIC;
        };
    }
}

package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;

/** Writes the blocks of every level of a compressed texture, in reading order. */
final class BlockFeed extends Feed {
    private static final int BLOCK_BYTES = 16;
    private static final int SIDE = Format.BLOCK_SIDE;

    private final Residents residents;
    private final Texture texture;
    private final ByteBuffer blocks;
    private final TextureRegion region = new TextureRegion(0, 0, 0, 0);

    /** The level that filling has reached, and its first block. */
    private int mip;

    private int levelStart;

    BlockFeed(Residents residents, Texture texture, ByteBuffer blocks) {
        super((int) (texture.descriptor().bytes() / BLOCK_BYTES), BLOCK_BYTES, Integer.MAX_VALUE, false);
        this.residents = residents;
        this.texture = texture;
        this.blocks = blocks;
    }

    @Override
    void send(int first, int count) {
        int end = first + count;
        while (first < end) {
            int width = texture.descriptor().widthAt(mip);
            int height = texture.descriptor().heightAt(mip);
            int across = (width + SIDE - 1) / SIDE;
            int levelEnd = levelStart + across * ((height + SIDE - 1) / SIDE);
            int left = Math.min(end, levelEnd) - first;
            int x = (first - levelStart) % across;
            int y = (first - levelStart) / across;
            int columns = Math.min(left, across - x);
            int rows = columns == across ? left / across : 1;
            region.in(mip, 0)
                    .rectangle(
                            SIDE * x,
                            SIDE * y,
                            Math.min(SIDE * columns, width - SIDE * x),
                            Math.min(SIDE * rows, height - SIDE * y));
            blocks.limit(BLOCK_BYTES * (first + columns * rows)).position(BLOCK_BYTES * first);
            residents.device().commands().writeTexture(texture, region, blocks);
            first += columns * rows;
            if (first == levelEnd) {
                levelStart = levelEnd;
                mip++;
            }
        }
    }
}

package dev.vestige.features.decal.stain;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * Tells a view's shaders where its pages are. Each storey and level has a window of cells, which wraps around. A cell holds
 * the slot's column and row, the page's base height, and a tag that tells the page from others of the same cell.
 */
final class PageTable {
    static final int WINDOW_BITS = 5;

    private static final int WINDOW = 1 << WINDOW_BITS;
    private static final int WINDOW_CELLS = WINDOW * WINDOW;

    /** One more than the levels: the last is empty, and the coarsest level fades to it. */
    private static final int STOREY_WINDOWS = Page.LEVELS + 1;

    static final int CELLS = Page.STOREYS * STOREY_WINDOWS * WINDOW_CELLS;

    private final int[] cells = new int[CELLS];
    private final int[] sent = new int[CELLS];
    private final ByteBuffer bytes =
            ByteBuffer.allocateDirect(Integer.BYTES * WINDOW_CELLS).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();
    private final TextureRegion region = new TextureRegion(0, 0, WINDOW, WINDOW);

    PageTable() {
        // No cell has this value, so each window is sent before it is first read.
        Arrays.fill(sent, -1);
    }

    static int cellOf(Page page) {
        int window = page.storey * STOREY_WINDOWS + page.level;
        return window * WINDOW_CELLS + (page.row & (WINDOW - 1)) * WINDOW + (page.column & (WINDOW - 1));
    }

    void clear() {
        Arrays.fill(cells, 0);
    }

    /** Enters a page, whose slot is never in row 0. */
    void put(Page page, int slotColumn, int slotRow) {
        int tag = (page.column >> WINDOW_BITS & 15) | (page.row >> WINDOW_BITS & 15) << 4;
        cells[cellOf(page)] = slotColumn | slotRow << 8 | (page.base & 255) << 16 | tag << 24;
    }

    /** Sends the windows that have changed. Two storeys lie side by side, so that all four fit one row of pages. */
    void upload(Commands commands, Texture ledger, int storeys) {
        for (int window = 0; window < storeys * STOREY_WINDOWS; window++) {
            int from = window * WINDOW_CELLS;
            if (!Arrays.equals(cells, from, from + WINDOW_CELLS, sent, from, from + WINDOW_CELLS)) {
                ints.put(0, cells, from, WINDOW_CELLS);
                int column = window % (2 * STOREY_WINDOWS);
                int row = window / (2 * STOREY_WINDOWS);
                commands.writeTexture(ledger, region.rectangle(column * WINDOW, row * WINDOW, WINDOW, WINDOW), bytes);
                System.arraycopy(cells, from, sent, from, WINDOW_CELLS);
            }
        }
    }
}

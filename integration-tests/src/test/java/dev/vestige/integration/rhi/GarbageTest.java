package dev.vestige.integration.rhi;

import static dev.vestige.integration.rhi.Canvas.GREEN;
import static dev.vestige.integration.rhi.Canvas.RED;
import static dev.vestige.integration.rhi.Canvas.SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.testing.junit.OnEachBackend;

/** Full validation spoils what a desktop driver would have kept. */
class GarbageTest {
    private static final int MAGENTA = 0xFF00FFFF;

    @OnEachBackend
    void aDiscardingLoadLeavesGarbageWhereNothingIsDrawn(Device device) {
        try (Canvas canvas = new Canvas(device)) {
            Texture target = canvas.target(Format.RGBA8);
            canvas.fill(canvas.paint(RED), SIZE, Attachment.of(target, Load.CLEAR, Store.KEEP));
            canvas.fill(canvas.paint(GREEN), 1, Attachment.of(target, Load.DISCARD, Store.KEEP));
            assertThat(canvas.topRow(target)).containsExactly(GREEN, MAGENTA);
        }
    }

    @OnEachBackend
    void aDiscardingStoreLeavesGarbageWhereNothingIsWrittenLater(Device device) {
        try (Canvas canvas = new Canvas(device)) {
            Texture target = canvas.target(Format.RGBA8);
            canvas.fill(canvas.paint(RED), SIZE, Attachment.of(target, Load.CLEAR, Store.DISCARD));
            TextureRegion corner = new TextureRegion(0, 0, 1, 1);
            device.commands().copyTexture(canvas.paint(GREEN), corner, target, corner);
            assertThat(canvas.topRow(target)).containsExactly(GREEN, MAGENTA);
        }
    }

    @OnEachBackend
    void discardedDepthHidesWhatTheEarlierDepthLetThrough(Device device) {
        try (Canvas canvas = new Canvas(device)) {
            Texture target = canvas.target(Format.RGBA8);
            Texture depth = canvas.target(Format.DEPTH32F);
            canvas.fill(
                    canvas.paint(RED),
                    SIZE,
                    Attachment.of(target, Load.CLEAR, Store.KEEP),
                    Attachment.of(depth, Load.CLEAR, Store.KEEP));
            canvas.fill(
                    canvas.paint(GREEN),
                    SIZE,
                    Attachment.of(target, Load.KEEP, Store.KEEP),
                    Attachment.of(depth, Load.DISCARD, Store.KEEP));
            assertThat(canvas.topRow(target)).containsExactly(RED, RED);
        }
    }
}

package dev.vestige.integration.embedding;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.integration.command.Jvm;
import dev.vestige.window.RenderPanel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

/** What a panel does with no screen. */
class RenderPanelTest {
    /** A docking framework moves a panel several times in one event, so that some of its streams end before they draw. */
    @Test
    void aPanelThatIsMovedAgainAndAgainStillWaitsForItsFirstPainter() throws Exception {
        Semaphore opened = new Semaphore(0);
        CompletableFuture<Void> mayClose = new CompletableFuture<>();
        RenderPanel panel = new RenderPanel((device, mouse) -> {
            opened.release();
            return new FlatPainter(device) {
                @Override
                int rgba() {
                    return 0;
                }

                @Override
                public void close() {
                    mayClose.join();
                }
            };
        });
        SwingUtilities.invokeAndWait(panel::addNotify);
        assertThat(opened.tryAcquire(Jvm.PATIENCE_SECONDS, SECONDS)).isTrue();
        FutureTask<CompletableFuture<Void>> moves = new FutureTask<>(() -> {
            for (int i = 0; i < 4; i++) {
                panel.removeNotify();
                panel.addNotify();
            }
            panel.removeNotify();
            return panel.ended();
        });
        SwingUtilities.invokeAndWait(moves);
        CompletableFuture<Void> ended = moves.get();
        try {
            assertThatThrownBy(() -> ended.get(1, SECONDS)).isInstanceOf(TimeoutException.class);
            assertThat(opened.availablePermits()).as("further painters").isZero();
        } finally {
            mayClose.complete(null);
        }
        ended.get(Jvm.PATIENCE_SECONDS, SECONDS);
    }
}

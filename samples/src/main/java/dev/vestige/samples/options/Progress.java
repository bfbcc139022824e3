package dev.vestige.samples.options;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar that appears once a run has lasted a second, and is wiped at its end. Java cannot tell whether standard
 * error is a terminal, so the {@code vestige} script says so in the {@code vestige.progress} property.
 */
public final class Progress implements AutoCloseable {
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final int COLUMNS = 78;

    private final PrintWriter err;
    private final String task;
    private final int total;
    private final boolean wanted = Boolean.getBoolean("vestige.progress");
    private final long startNanos = System.nanoTime();
    private int done;
    private @Nullable ProgressBar bar;

    /** Starts a task of so many steps. */
    public Progress(PrintWriter err, String task, int total) {
        this.err = err;
        this.task = task;
        this.total = total;
    }

    /** Counts a step. */
    public void step() {
        done++;
        if (bar != null) {
            bar.step();
        } else if (wanted && done < total && System.nanoTime() - startNanos > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - startNanos))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(250)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, COLUMNS))
                    .build();
        }
    }

    private void show(String line) {
        err.print("\r" + line);
        err.flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            show(" ".repeat(COLUMNS) + "\r");
        }
    }
}

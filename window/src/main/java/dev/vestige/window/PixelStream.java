package dev.vestige.window;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.DeviceOptions;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Draws frames on a thread and a headless device of its own, and hands their pixels to a toolkit. Any thread may call it,
 * and no call waits for a frame. It uses neither AWT nor a window.
 *
 * <p>When the device is lost after it has drawn, another is opened and gets a new painter. Any other failure ends the
 * stream, is logged, and shows in {@link #ended}.
 */
public final class PixelStream implements AutoCloseable {
    /** A stall longer than this is not made up for. */
    private static final double MAX_STEP_SECONDS = 0.25;

    private static final long EXIT_PATIENCE_SECONDS = 5;

    private final DeviceOptions options;
    private final Function<? super Device, ? extends Painter> painters;
    private final Runnable onFrame;
    private final Semaphore requests = new Semaphore(0);
    private final CompletableFuture<@Nullable Void> ended = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "vestige-pixels");
    /** A driver may crash if the process unloads it in the middle of a frame. */
    private final Thread exitHook = new Thread(this::closeAndWait, "vestige-pixels-exit");

    private final Object showing = new Object();
    private @Nullable Pixels shown;
    private @Nullable Pixels spare;
    private boolean deviceHasDrawn;
    /** The width above the height, so that both change at once. */
    private volatile long size;

    private volatile boolean closed;

    private PixelStream(DeviceOptions options, Function<? super Device, ? extends Painter> painters, Runnable onFrame) {
        this.options = Objects.requireNonNull(options, "options");
        this.painters = Objects.requireNonNull(painters, "painters");
        this.onFrame = Objects.requireNonNull(onFrame, "onFrame");
    }

    /**
     * Starts a stream, which the caller closes.
     *
     * @param options how to open the device, which has no host
     * @param painters makes the painter for a device
     * @param onFrame runs on the stream's thread after each frame, to tell the toolkit to {@link #read} it
     * @throws IllegalArgumentException if the options have a host
     */
    public static PixelStream start(
            DeviceOptions options, Function<? super Device, ? extends Painter> painters, Runnable onFrame) {
        requireHeadless(options);
        PixelStream stream = new PixelStream(options, painters, onFrame);
        Runtime.getRuntime().addShutdownHook(stream.exitHook);
        stream.thread.setDaemon(true);
        stream.thread.start();
        return stream;
    }

    static void requireHeadless(DeviceOptions options) {
        if (options.host() != null) {
            throw new IllegalArgumentException(
                    "pixels are streamed from a headless device, but the options have a host");
        }
    }

    /** Asks for a frame of so many pixels. Requests that pile up make one frame, and a size with no area makes none. */
    public void request(int width, int height) {
        if (width > 0 && height > 0) {
            size = (long) width << Integer.SIZE | height;
            requests.release();
        }
    }

    /** Lends the newest frame, if there is one, for the length of the call. The stream draws the next meanwhile. */
    public void read(Consumer<? super Pixels> reader) {
        synchronized (showing) {
            if (shown != null) reader.accept(shown);
        }
    }

    /** Completes once the painter and the device are closed: after {@link #close}, or with the failure that ended the stream. */
    public CompletableFuture<@Nullable Void> ended() {
        return ended.copy();
    }

    /** Ends the stream after the frame under way, and does not wait for that. Closing twice does nothing. */
    @Override
    public void close() {
        closed = true;
        requests.release();
    }

    private void closeAndWait() {
        close();
        try {
            TimeUnit.SECONDS.timedJoin(thread, EXIT_PATIENCE_SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            while (!closed) serveOnOneDevice();
            ended.complete(null);
        } catch (RuntimeException | Error failure) {
            Logger log = LoggerFactory.getLogger(PixelStream.class);
            log.error("Drawing has stopped: {}", failure.toString());
            log.debug("It stopped here", failure);
            ended.completeExceptionally(failure);
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(exitHook);
            } catch (IllegalStateException exiting) {
                // The hook is running, and ends with this thread.
            }
        }
    }

    private void serveOnOneDevice() {
        deviceHasDrawn = false;
        try (Device device = Rhi.open(options);
                Easel easel = new Easel(device, painters)) {
            long thenNanos = 0;
            while (awaitRequest()) {
                long nowNanos = System.nanoTime();
                double seconds = deviceHasDrawn ? Math.min((nowNanos - thenNanos) * 1e-9, MAX_STEP_SECONDS) : 0;
                thenNanos = nowNanos;
                long wanted = size;
                show(easel.paint((int) (wanted >> Integer.SIZE), (int) wanted, seconds, spare));
            }
        } catch (DeviceLostException loss) {
            // A device that is lost at once would be so for ever.
            if (!deviceHasDrawn) throw loss;
            requests.release();
        }
    }

    private boolean awaitRequest() {
        requests.acquireUninterruptibly();
        requests.drainPermits();
        return !closed;
    }

    private void show(Pixels frame) {
        deviceHasDrawn = true;
        synchronized (showing) {
            spare = shown;
            shown = frame;
        }
        onFrame.run();
    }
}

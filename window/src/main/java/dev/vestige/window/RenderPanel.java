package dev.vestige.window;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.resource.Texture;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * A Swing component that shows what a {@link Painter} draws, on any backend, at the screen's own resolution. It is
 * lightweight: menus lie over it, and its background shows through a transparent picture.
 *
 * <p>Frames are drawn by a {@link PixelStream}, so the event thread never waits for one. The scene belongs to that
 * stream's thread; other threads change it through {@link #execute}. The device opens when the panel joins a window on
 * the screen, and closes when it leaves or the window is disposed of. Should it join one again, it gets a new painter.
 */
@SuppressWarnings("serial") // It holds a thread, and is never serialised.
public final class RenderPanel extends JPanel implements Executor {
    private static final DirectColorModel PREMULTIPLIED_ARGB = new DirectColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            32,
            0xFF0000,
            0xFF00,
            0xFF,
            0xFF000000,
            true,
            DataBuffer.TYPE_INT);
    private static final int FRAME_MILLIS = 16;
    private static final int MARGIN = 12;

    private final DeviceOptions options;
    private final BiFunction<? super Device, ? super Mouse, ? extends Painter> painters;
    private final Queue<Runnable> changes = new ConcurrentLinkedQueue<>();
    private final SwingMouse mouse = new SwingMouse(this::contentScale, this::requestFrame);
    private final Timer timer = new Timer(FRAME_MILLIS, tick -> tick());
    private CompletableFuture<@Nullable Void> ended = CompletableFuture.completedFuture(null);
    private @Nullable PixelStream stream;
    private @Nullable Throwable failure;
    private int requestedWidth;
    private int requestedHeight;
    private volatile boolean animated = true;
    private volatile boolean wanted;

    /** Makes a panel on the best backend, as {@link #RenderPanel(DeviceOptions, BiFunction)} does. */
    public RenderPanel(BiFunction<? super Device, ? super Mouse, ? extends Painter> painters) {
        this(DeviceOptions.DEFAULT, painters);
    }

    /**
     * Makes a panel.
     *
     * @param options how to open the device, which has no host
     * @param painters makes the painter for a device. The mouse is for that painter to read while it paints: it holds what
     *     has happened since the frame before, in the target's pixels.
     * @throws IllegalArgumentException if the options have a host
     */
    public RenderPanel(DeviceOptions options, BiFunction<? super Device, ? super Mouse, ? extends Painter> painters) {
        PixelStream.requireHeadless(options);
        this.options = options;
        this.painters = Objects.requireNonNull(painters, "painters");
        setPreferredSize(new Dimension(640, 360));
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    /** Runs a change on the painter's thread, before the next frame. Any thread may call this. */
    @Override
    public void execute(Runnable change) {
        changes.add(change);
        requestFrame();
    }

    /** Whether it draws all the time. */
    public boolean isAnimated() {
        return animated;
    }

    /** Sets whether it draws all the time, the default, or only after a change, a resize or the mouse. Any thread may call this. */
    public void setAnimated(boolean value) {
        animated = value;
    }

    /** Asks a panel that is not animated for one more frame. Any thread may call this. */
    public void requestFrame() {
        wanted = true;
    }

    /** How many of the target's pixels make one of Swing's units: 2 on a typical HiDPI display. */
    public double contentScale() {
        GraphicsConfiguration screen = getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    /**
     * Completes when the present device has closed, or with the failure that ended drawing, whose message the panel then
     * shows. It is complete while there is no device. Call this on the event thread, and never wait for it there.
     */
    public CompletableFuture<@Nullable Void> ended() {
        return ended.copy();
    }

    @Override
    public void addNotify() {
        super.addNotify();
        if (stream != null) return;
        CompletableFuture<?> former = ended.exceptionally(reported -> null);
        PixelStream started = PixelStream.start(options, device -> painter(device, former), this::repaint);
        stream = started;
        failure = null;
        // A stream that is closed at once makes no painter, and so would end before the former one.
        ended = former.thenCompose(nothing -> started.ended()).whenComplete((nothing, thrown) -> {
            if (thrown != null) SwingUtilities.invokeLater(() -> fail(started, thrown));
        });
        requestFrame();
        timer.start();
    }

    @Override
    public void removeNotify() {
        timer.stop();
        mouse.abandon();
        if (stream != null) stream.close();
        stream = null;
        super.removeNotify();
    }

    /** Waits for the painter before it, so that no two threads ever share the scene. */
    private Painter painter(Device device, CompletableFuture<?> former) {
        former.join();
        Painter painter = Objects.requireNonNull(painters.apply(device, mouse.mouse()), "painter");
        return new Painter() {
            @Override
            public void paint(Texture target, double seconds) {
                // A change that queues another leaves it to the next frame.
                for (int left = changes.size(); left > 0; left--) {
                    changes.remove().run();
                }
                mouse.poll();
                painter.paint(target, seconds);
            }

            @Override
            public void close() {
                painter.close();
            }
        };
    }

    private void fail(PixelStream failed, Throwable thrown) {
        if (!failed.equals(stream)) return;
        failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
        timer.stop();
        repaint();
    }

    private void tick() {
        boolean minimised =
                getTopLevelAncestor() instanceof Frame frame && (frame.getExtendedState() & Frame.ICONIFIED) != 0;
        if (stream == null || !isShowing() || minimised) return;
        int width = inPixels(getWidth());
        int height = inPixels(getHeight());
        if (animated || wanted || width != requestedWidth || height != requestedHeight) {
            wanted = false;
            requestedWidth = width;
            requestedHeight = height;
            stream.request(width, height);
        }
    }

    private int inPixels(int units) {
        return (int) Math.ceil(units * contentScale());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (failure != null) {
            String reason = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
            int y = MARGIN;
            for (String line : reason.lines().toList()) {
                y += graphics.getFontMetrics().getHeight();
                graphics.drawString(line, MARGIN, y);
            }
        } else if (stream != null) {
            stream.read(pixels -> draw((Graphics2D) graphics, pixels));
        }
    }

    /** A frame of the right size goes pixel for pixel, and any other is stretched until that one comes. */
    private void draw(Graphics2D graphics, Pixels pixels) {
        int width = pixels.width();
        int height = pixels.height();
        DataBuffer data = new DataBufferInt(pixels.argb(), width * height);
        BufferedImage image = new BufferedImage(
                PREMULTIPLIED_ARGB,
                Raster.createPackedRaster(data, width, height, width, PREMULTIPLIED_ARGB.getMasks(), null),
                true,
                null);
        double across = (double) inPixels(getWidth()) / width / contentScale();
        double down = (double) inPixels(getHeight()) / height / contentScale();
        graphics.drawImage(image, AffineTransform.getScaleInstance(across, down), null);
    }
}

package dev.vestige.samples.swing;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.samples.options.Outputs;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.play.Orbit;
import dev.vestige.samples.play.Program;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.window.Mouse;
import dev.vestige.window.NoDisplayException;
import dev.vestige.window.Painter;
import dev.vestige.window.RenderPanel;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A scene in a Swing window, beside ordinary controls that change it. */
public final class SwingSample {
    private final RenderOptions options;
    private final Orbit orbit;
    private final RenderSettings settings;
    private final OptionalInt frames;
    private final Outputs outputs;
    // These belong to the painter's thread, as the scene does, until it has ended.
    private boolean paused;
    private int drawn;
    private @Nullable Image picture;
    private @Nullable FrameReport report;

    private SwingSample(RenderOptions options, Orbit orbit) {
        this.options = options;
        this.orbit = orbit;
        settings = options.settings();
        frames = options.frames();
        outputs = options.outputs();
    }

    /**
     * Shows a shot until the window is closed or the frames are drawn.
     *
     * @throws NoDisplayException if there is no display
     */
    public static void play(RenderOptions options, Orbit orbit) {
        requireDisplay();
        SwingSample sample = new SwingSample(options, orbit);
        try {
            CompletableFuture.completedFuture(sample)
                    .thenComposeAsync(SwingSample::open, SwingUtilities::invokeLater)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        if (sample.report != null) sample.outputs.save(sample.picture, sample.report);
    }

    private static void requireDisplay() {
        try {
            if (GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance()) {
                throw new NoDisplayException("AWT is headless");
            }
        } catch (AWTError e) {
            throw new NoDisplayException(String.valueOf(e.getMessage()));
        }
    }

    private CompletableFuture<?> open() {
        DeviceOptions deviceOptions = options.deviceOptions();
        JFrame frame = new JFrame("Vestige: swing");
        RenderPanel panel = new RenderPanel(deviceOptions, (device, mouse) -> new Turntable(device, mouse, frame));
        panel.setPreferredSize(
                new Dimension(options.size().width(), options.size().height()));
        frame.add(panel, BorderLayout.CENTER);
        frame.add(controls(panel), BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.getRootPane()
                .registerKeyboardAction(
                        event -> frame.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        frame.pack();
        frame.setVisible(true);
        return panel.ended().whenComplete((nothing, failure) -> SwingUtilities.invokeLater(frame::dispose));
    }

    private JPanel controls(RenderPanel panel) {
        Color backdrop = orbit.scene().background();
        JPanel row = new JPanel();
        row.add(checkBox("Pause", panel, on -> paused = on));
        row.add(checkBox("See through", panel, on -> orbit.scene().setBackground(on ? Color.TRANSPARENT : backdrop)));
        row.add(new JLabel("Drag to orbit"));
        // The picture sets the width.
        row.setPreferredSize(new Dimension(0, row.getPreferredSize().height));
        return row;
    }

    /** The box is read on the event thread, and the change is made on the painter's. */
    private static JCheckBox checkBox(String text, RenderPanel panel, Consumer<Boolean> change) {
        JCheckBox box = new JCheckBox(text);
        box.addActionListener(event -> {
            boolean on = box.isSelected();
            panel.execute(() -> change.accept(on));
        });
        return box;
    }

    private final class Turntable implements Painter {
        private final Mouse mouse;
        private final JFrame frame;
        private final Renderer renderer;
        private @Nullable Texture last;

        Turntable(Device device, Mouse mouse, JFrame frame) {
            this.mouse = mouse;
            this.frame = frame;
            renderer = Renderer.create(device, settings);
        }

        @Override
        public void paint(Texture target, double seconds) {
            boolean counted = frames.isPresent();
            if (drawn > 0 && !paused && !isDone()) orbit.advance(counted ? Program.FRAME_SECONDS : seconds);
            orbit.steer(mouse, target.descriptor().height());
            renderer.render(orbit.scene(), orbit.camera(), target);
            last = target;
            drawn++;
            if (isDone()) SwingUtilities.invokeLater(frame::dispose);
        }

        private boolean isDone() {
            return frames.isPresent() ? drawn >= frames.getAsInt() : outputs.hasPicture() && drawn > 0;
        }

        @Override
        public void close() {
            try (renderer) {
                if (last == null || !(outputs.hasPicture() || outputs.hasReport())) return;
                TextureDescriptor size = last.descriptor();
                report = renderer.report();
                picture = renderer.capture(orbit.scene(), orbit.camera(), size.width(), size.height());
            }
        }
    }
}

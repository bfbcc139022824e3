package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.plan.PlacedStep;
import dev.vestige.pipeline.internal.plan.PlannedPass;
import dev.vestige.pipeline.internal.plan.Version;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.report.PassReport;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes what the last frame did, without allocating, and makes the report from that when asked. */
public final class FrameLog {
    private static final Counter[] COUNTERS = Counter.values();

    private final Device device;
    private final long[] atStart = new long[COUNTERS.length];
    private final long[] counts = new long[COUNTERS.length];
    private @Nullable Frame frame;
    private int width;
    private int height;

    public FrameLog(Device device) {
        this.device = device;
    }

    void begin() {
        frame = null;
        for (Counter counter : COUNTERS) {
            atStart[counter.ordinal()] = device.count(counter);
        }
    }

    void end(Frame drawn, int pictureWidth, int pictureHeight) {
        for (Counter counter : COUNTERS) {
            counts[counter.ordinal()] = device.count(counter) - atStart[counter.ordinal()];
        }
        frame = drawn;
        width = pictureWidth;
        height = pictureHeight;
    }

    /** Lets go of the last frame, and with it of its scene. */
    public void clear() {
        frame = null;
    }

    public FrameReport report(Features features, Tier tier) {
        if (frame == null) {
            throw new IllegalStateException("there is no frame to report on; draw one first");
        }
        Set<Target> colors = Set.of(frame.declaration.sceneColor(), frame.declaration.picture());
        List<PassReport> passes = new ArrayList<>();
        int colorPasses = 0;
        int writeBacks = 0;
        long read = 0;
        long written = 0;
        for (PlannedPass pass : frame.graph.plan()) {
            List<String> stored = new ArrayList<>();
            boolean drawsColor = false;
            for (int i = 0; i < pass.attachments().size(); i++) {
                Version version = pass.attachments().get(i);
                boolean isColor = colors.contains(version.target());
                drawsColor |= isColor;
                writeBacks += isColor && version.lastPass() > pass.index() ? 1 : 0;
                read += pass.load(i) == Load.KEEP ? bytes(version) : 0;
                if (pass.store(i) == Store.KEEP) {
                    written += bytes(version);
                    stored.add(version.target().name());
                }
            }
            for (Version version : pass.sampled()) {
                read += bytes(version);
            }
            colorPasses += drawsColor ? 1 : 0;
            passes.add(new PassReport(
                    pass.name(), stageNames(pass), frame.graph.draws(pass.index()), stored, pass.breakReason()));
        }
        return new FrameReport(
                device.info().backend(),
                device.info().name(),
                tier,
                frame.declaration.features(),
                features.declined(),
                count(Counter.DRAWS),
                count(Counter.TRIANGLES),
                count(Counter.STATE_CALLS),
                count(Counter.STATE_CALLS_FILTERED),
                count(Counter.UPLOADED_BYTES),
                colorPasses,
                writeBacks,
                read,
                written,
                passes);
    }

    private long count(Counter counter) {
        return counts[counter.ordinal()];
    }

    private long bytes(Version version) {
        Target target = version.target();
        return (long) target.size().width(width)
                * target.size().height(height)
                * target.format().bytes();
    }

    private static List<String> stageNames(PlannedPass pass) {
        List<String> names = new ArrayList<>();
        for (PlacedStep placed : pass.steps()) {
            for (Stage stage : placed.step().stages()) {
                names.add(stage.name());
            }
        }
        return names;
    }
}

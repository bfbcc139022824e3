package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.pipeline.settings.Tier;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Notes what the last frame did, without allocating, and makes the report from that when asked. */
public final class FrameLog {
    private static final Counter[] COUNTERS = Counter.values();

    private final Device device;
    private final long[] counts = new long[COUNTERS.length];
    private final List<ViewGraph> graphs = new ArrayList<>();
    private long otherBytesRead;
    private long otherBytesWritten;
    private int writeBacks;
    private long residentBytes;
    private boolean complete;

    public FrameLog(Device device) {
        this.device = device;
    }

    /** Starts a frame, for which streaming has already uploaded so many bytes. */
    public void begin(long streamedBytes) {
        clear();
        for (Counter counter : COUNTERS) {
            counts[counter.ordinal()] = device.count(counter);
        }
        counts[Counter.UPLOADED_BYTES.ordinal()] -= streamedBytes;
    }

    /** Leaves the commands of a rehearsal out of the counts, until {@link #resume}. What it uploads still counts. */
    void pause() {
        shift(-1);
    }

    void resume() {
        shift(1);
    }

    private void shift(int sign) {
        for (Counter counter : COUNTERS) {
            if (counter != Counter.UPLOADED_BYTES) {
                counts[counter.ordinal()] += sign * device.count(counter);
            }
        }
    }

    void add(ViewGraph graph) {
        graphs.add(graph);
    }

    /** Notes that a view's picture is read again, to be laid over another. */
    public void addSampledPicture(int width, int height) {
        otherBytesRead += (long) width * height * Format.RGBA8_SRGB.bytes();
        writeBacks++;
    }

    /** Notes that a view's picture is copied into an image. */
    public void addCopiedPicture(int width, int height) {
        addSampledPicture(width, height);
        otherBytesWritten += (long) width * height * Format.RGBA8_SRGB.bytes();
    }

    public void end() {
        for (Counter counter : COUNTERS) {
            counts[counter.ordinal()] = device.count(counter) - counts[counter.ordinal()];
        }
        residentBytes = device.count(Counter.RESIDENT_BYTES);
        complete = true;
    }

    /** Lets go of the last frame, and with it of its scenes. */
    public void clear() {
        graphs.clear();
        otherBytesRead = 0;
        otherBytesWritten = 0;
        writeBacks = 0;
        complete = false;
    }

    public FrameReport report(Tier tier) {
        if (!complete) {
            throw new IllegalStateException("there is no frame to report on; draw one first");
        }
        Traffic traffic = new Traffic();
        Set<String> features = new LinkedHashSet<>();
        Map<String, String> declined = new HashMap<>();
        for (ViewGraph graph : graphs) {
            traffic.add(graph);
            features.addAll(graph.declaration.features());
            if (graph.stages.prePass.writesDepthW()) {
                features.add(Optimisation.DEPTH_W.id());
            }
            declined.putAll(graph.declaration.declined);
        }
        return new FrameReport(
                device.info().backend(),
                device.info().name(),
                tier,
                List.copyOf(features),
                declined,
                count(Counter.DRAWS),
                count(Counter.TRIANGLES),
                count(Counter.STATE_CALLS),
                count(Counter.STATE_CALLS_FILTERED),
                count(Counter.UPLOADED_BYTES),
                residentBytes,
                traffic.colorPasses,
                traffic.writeBacks + writeBacks,
                traffic.bytesRead + otherBytesRead,
                traffic.bytesWritten + otherBytesWritten,
                traffic.passes);
    }

    private long count(Counter counter) {
        return counts[counter.ordinal()];
    }
}

package dev.vestige.benchmarks.operations;

import com.sun.management.ThreadMXBean;
import dev.vestige.benchmarks.timing.Stopwatch;
import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Texture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;

/** Times operations on one renderer. */
public final class Trials implements AutoCloseable {
    private static final int MOST_RUNS = 5;
    private static final long PATIENCE_NANOS = 400_000_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Device device;
    private final RenderSettings settings;
    private final Renderer renderer;
    private final Texture target;
    private final long seed;

    /**
     * What an operation took.
     *
     * @param nanos wall time, until the GPU had finished
     * @param cpuNanos the calling thread's CPU time
     * @param allocatedBytes the Java heap that the thread took
     */
    public record Cost(long nanos, long cpuNanos, long allocatedBytes) {}

    /** Makes the renderer. */
    public Trials(Device device, RenderSettings settings, Texture target, long seed) {
        this.device = device;
        this.settings = settings;
        this.renderer = Renderer.create(device, settings);
        this.target = target;
        this.seed = seed;
    }

    /** The medians of so many runs, or by default of up to five: fewer, if they and their preparation are slow. */
    public Cost median(Operation operation, int size, OptionalInt runs) {
        List<Cost> costs = new ArrayList<>();
        long start = System.nanoTime();
        do {
            costs.add(once(operation, size));
        } while (costs.size() < runs.orElse(MOST_RUNS)
                && (runs.isPresent() || System.nanoTime() - start < PATIENCE_NANOS));
        return new Cost(median(costs, Cost::nanos), median(costs, Cost::cpuNanos), median(costs, Cost::allocatedBytes));
    }

    private static long median(List<Cost> costs, ToLongFunction<Cost> figure) {
        return Stopwatch.median(costs.stream().mapToLong(figure).toArray());
    }

    /** Prepares an operation and runs it. */
    public Cost once(Operation operation, int size) {
        renderer.setSettings(settings);
        try (Rig rig = new Rig(device, renderer, target, seed)) {
            Operation.Work work = operation.preparation().prepare(rig, size);
            device.waitIdle();
            long allocated = threads.getCurrentThreadAllocatedBytes();
            long cpu = threads.getCurrentThreadCpuTime();
            long start = System.nanoTime();
            work.run();
            device.waitIdle();
            return new Cost(
                    System.nanoTime() - start,
                    threads.getCurrentThreadCpuTime() - cpu,
                    threads.getCurrentThreadAllocatedBytes() - allocated);
        } catch (IOException e) {
            throw new UncheckedIOException(operation.name() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        renderer.close();
    }
}

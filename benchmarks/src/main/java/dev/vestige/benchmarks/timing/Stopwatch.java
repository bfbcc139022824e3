package dev.vestige.benchmarks.timing;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Times frames. Call {@link #begin}, {@link #submitted} and {@link #finished} in each, on the render thread. */
public final class Stopwatch {
    private static final double NANOS_PER_MS = 1e6;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final long[] wall;
    private final long[] submit;
    private final long[] submitCpu;
    private final long[] allocated;
    private final long firstProcessCpu;
    private final long firstOthersAllocated;
    private int frame;

    /** Starts the totals of the whole process, so make it after the warm-up. */
    public Stopwatch(int frames) {
        wall = new long[frames];
        submit = new long[frames];
        submitCpu = new long[frames];
        allocated = new long[frames];
        firstOthersAllocated = othersAllocated();
        firstProcessCpu = system.getProcessCpuTime();
    }

    /** Before the scene is updated. */
    public void begin() {
        allocated[frame] = threads.getCurrentThreadAllocatedBytes();
        submitCpu[frame] = threads.getCurrentThreadCpuTime();
        wall[frame] = System.nanoTime();
    }

    /** Before waiting for the GPU. */
    public void submitted() {
        submit[frame] = System.nanoTime() - wall[frame];
        submitCpu[frame] = threads.getCurrentThreadCpuTime() - submitCpu[frame];
    }

    /** Once the GPU has finished. */
    public void finished() {
        wall[frame] = System.nanoTime() - wall[frame];
        allocated[frame] = threads.getCurrentThreadAllocatedBytes() - allocated[frame];
        frame++;
    }

    /** The result, after the last frame. */
    public Timings stop() {
        double processCpuMs = (system.getProcessCpuTime() - firstProcessCpu) / NANOS_PER_MS / frame;
        long others = Math.max(0, othersAllocated() - firstOthersAllocated) / frame;
        return new Timings(
                median(wall) / NANOS_PER_MS,
                percentile(wall, 99) / NANOS_PER_MS,
                median(submit) / NANOS_PER_MS,
                median(submitCpu) / NANOS_PER_MS,
                processCpuMs,
                median(allocated) + others);
    }

    private long othersAllocated() {
        long self = Thread.currentThread().getId();
        long sum = 0;
        for (long thread : threads.getAllThreadIds()) {
            if (thread != self) sum += Math.max(0, threads.getThreadAllocatedBytes(thread));
        }
        return sum;
    }

    /** The middle one of some values, or the higher of the two in the middle. */
    public static long median(long[] values) {
        return percentile(values, 50);
    }

    private static long percentile(long[] values, int percent) {
        long[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(int) ((long) sorted.length * percent / 100)];
    }
}

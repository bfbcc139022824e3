package dev.vestige.benchmarks.timing;

import org.jspecify.annotations.Nullable;

/**
 * What was measured. A launch has only the first.
 *
 * @param frameMs the median wall time until the GPU had finished
 * @param slowFrameMs its 99th percentile
 * @param submitMs the median wall time until the last command was recorded
 * @param submitCpuMs the render thread's CPU time over that span
 * @param processCpuMs the whole process's mean CPU time for a frame
 * @param allocatedBytes Java heap in a frame: the render thread's median plus the other threads' mean
 */
public record Timings(
        double frameMs,
        @Nullable Double slowFrameMs,
        @Nullable Double submitMs,
        @Nullable Double submitCpuMs,
        @Nullable Double processCpuMs,
        @Nullable Long allocatedBytes) {}

package dev.vestige.samples.showcase;

import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;

/** What a frame costs, as two lines of text. Times are averaged until they can be read. */
final class Meter {
    private static final double SECONDS_PER_READING = 0.5;

    final StringBuilder time = new StringBuilder();
    final StringBuilder counts = new StringBuilder();

    private final Device device;
    private long draws;
    private long passes;
    private long triangles;
    private double seconds;
    private int frames;

    Meter(Device device) {
        this.device = device;
    }

    /** Notes how long the last frame took from start to start. */
    void lap(double frameSeconds) {
        seconds += frameSeconds;
        frames++;
        if (seconds < SECONDS_PER_READING) return;
        long tenths = Math.round(seconds * 1e4 / frames);
        time.setLength(0);
        time.append(tenths / 10).append('.').append(tenths % 10).append(" ms a frame, ");
        time.append(Math.round(frames / seconds)).append(" a second");
        seconds = 0;
        frames = 0;
    }

    void beforeDrawing() {
        draws = device.count(Counter.DRAWS);
        passes = device.count(Counter.PASSES);
        triangles = device.count(Counter.TRIANGLES);
    }

    void afterDrawing() {
        counts.setLength(0);
        counts.append(device.count(Counter.DRAWS) - draws).append(" draws, ");
        counts.append(device.count(Counter.PASSES) - passes).append(" passes, ");
        counts.append((device.count(Counter.TRIANGLES) - triangles) / 1000).append("k triangles");
    }
}

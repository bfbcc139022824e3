package dev.vestige.integration.rhi;

import com.sun.management.ThreadMXBean;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.surface.Surface;
import dev.vestige.window.Window;
import java.lang.management.ManagementFactory;

/** Counts what frames allocate. As a program, it presents them to a window on the backend named, and prints the count. */
public final class SteadyFrames {
    private SteadyFrames() {}

    public static void main(String[] args) {
        try (Window window = Window.open("Steady frames", 64, 48);
                Device device =
                        Rhi.open(DeviceOptions.DEFAULT.withBackend(args[0]).withHost(window))) {
            window.poll();
            device.surface().orElseThrow().setPacing(Surface.Pacing.IMMEDIATE);
            System.out.print(bytesAllocated(device));
        }
    }

    /**
     * The least over several runs of frames, since the JVM itself allocates on this thread now and then, when it compiles a
     * method. The runs are too few for the compiler to hide an allocation by escape analysis.
     */
    static long bytesAllocated(Device device) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Surface surface = device.surface().orElse(null);
        long least = Long.MAX_VALUE;
        try (RenderPipeline pipeline = Workload.pipeline(device);
                Workload workload = new Workload(device, pipeline)) {
            for (int run = 0; run < 10; run++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 10; frame++) {
                    workload.record();
                    device.submit();
                    if (surface != null) {
                        surface.present(workload.target());
                    }
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        return least;
    }
}

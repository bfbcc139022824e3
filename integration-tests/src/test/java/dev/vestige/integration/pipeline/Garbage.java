package dev.vestige.integration.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Checks what frames allocate on the Java heap. */
public final class Garbage {
    private Garbage() {}

    /** Judges by the median frame, since the first ones fill caches and the JVM allocates when it compiles a method. */
    public static void assertNoneInASteadyFrame(int frames, IntConsumer frame) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocated = new long[frames];
        for (int i = 0; i < frames; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frame.accept(i);
            allocated[i] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(allocated);
        assertThat(allocated[frames / 2]).isZero();
    }
}

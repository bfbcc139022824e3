package dev.vestige.rhi.testing.conformance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what the GPU does in its own time. */
final class Polling {
    private static final int ATTEMPTS = 30_000;
    private static final long PAUSE_NANOS = 1_000_000;

    private Polling() {}

    static void until(BooleanSupplier ready) {
        for (int attempt = 0; !ready.getAsBoolean(); attempt++) {
            assertTrue(attempt < ATTEMPTS, "polling never saw the result");
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }
}

package dev.vestige.rhi.testing.junit;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.spi.Backend;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.opentest4j.TestAbortedException;

/** The backends that tests run on, and the devices that they share. For use on the one thread that runs the tests. */
public final class TestDevices {
    private static final Map<String, Shared> SHARED = new HashMap<>();

    private record Shared(DeviceOptions options, Device device) {}

    private TestDevices() {}

    /**
     * The names in the {@code vestige.backends} property, which commas separate, or else those of all backends present.
     *
     * @throws IllegalStateException if there is none, or the property names one that is not present
     */
    public static List<String> backends() {
        List<String> present = ServiceLoader.load(Backend.class).stream()
                .map(provider -> provider.get().name())
                .sorted()
                .toList();
        String property = System.getProperty("vestige.backends", "");
        List<String> chosen = property.isBlank()
                ? present
                : Arrays.stream(property.split(",", -1))
                        .map(String::strip)
                        .distinct()
                        .toList();
        if (present.isEmpty()) {
            throw new IllegalStateException("no backend is on the module path or the class path");
        }
        if (!present.containsAll(chosen)) {
            throw new IllegalStateException("vestige.backends is '" + property + "', but the backends are " + present);
        }
        return chosen;
    }

    /**
     * Closes the shared devices and opens one that the caller closes. If the backend cannot open, the test fails on Linux,
     * where software drivers exist for every backend, and is skipped elsewhere.
     */
    public static Device open(DeviceOptions options) {
        closeShared();
        return openOrSkip(options);
    }

    /** Closes the shared devices, for a test that opens its own. The next test to need one opens it again. */
    public static void closeShared() {
        List.copyOf(SHARED.keySet()).forEach(TestDevices::close);
    }

    static Device shared(String backend, DeviceOptions options) {
        Shared shared = SHARED.get(backend);
        if (shared == null || !shared.options().equals(options)) {
            close(backend);
            shared = new Shared(options, openOrSkip(options));
            SHARED.put(backend, shared);
        }
        return shared.device();
    }

    /** Closes a device that a test may have left inside a pass, or lost, without hiding why the test failed. */
    static void discard(String backend, Throwable failure) {
        try {
            close(backend);
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        }
    }

    private static void close(String backend) {
        Shared shared = SHARED.remove(backend);
        if (shared != null) {
            shared.device().close();
        }
    }

    private static Device openOrSkip(DeviceOptions options) {
        try {
            return Rhi.open(options);
        } catch (BackendUnavailableException e) {
            if (System.getProperty("os.name", "").equals("Linux")) {
                throw e;
            }
            throw new TestAbortedException(e.toString(), e);
        }
    }
}

package dev.vestige.rhi;

import static dev.vestige.rhi.device.DeviceInfo.Kind.HARDWARE;
import static dev.vestige.rhi.device.DeviceInfo.Kind.SOFTWARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.spi.Backend;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private final List<String> events = new ArrayList<>();
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final PrintStream standardError = System.err;

    @BeforeEach
    void captureTheLog() {
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void restore() {
        System.setErr(standardError);
        System.clearProperty(Rhi.BACKEND_PROPERTY);
    }

    @Test
    void stopsAtTheFirstHardwareDeviceByPriority() {
        assertThat(chosen(working("low", 1, HARDWARE), working("high", 2, HARDWARE)))
                .isEqualTo("high");
        assertThat(events).containsExactly("open high");
        assertThat(log.size()).isZero();
    }

    @Test
    void prefersHardwareToSoftwareOfAHigherPriority() {
        assertThat(chosen(working("soft", 2, SOFTWARE), working("hard", 1, HARDWARE)))
                .isEqualTo("hard");
        assertThat(events).containsExactly("open soft", "close soft", "open hard");
    }

    @Test
    void ranksSoftwareDevicesByTheirOwnPriorityWithOneOpenAtATime() {
        Backend fastest = working("b", 2, SOFTWARE);
        when(fastest.softwarePriority()).thenReturn(9);
        assertThat(chosen(working("a", 3, SOFTWARE), fastest, working("c", 1, SOFTWARE)))
                .isEqualTo("b");
        assertThat(events).containsExactly("open a", "close a", "open b", "close b", "open c", "close c", "open b");
    }

    @Test
    void opensALoneSoftwareBackendOnce() {
        assertThat(chosen(working("only", 1, SOFTWARE))).isEqualTo("only");
        assertThat(events).containsExactly("open only");
    }

    @Test
    void fallsBackPastFailuresAndLogsWhy() {
        assertThat(chosen(
                        failing("vk", 3, new BackendUnavailableException("no driver")),
                        failing("gl", 2, new UnsatisfiedLinkError("no liblwjgl")),
                        working("gles", 1, SOFTWARE)))
                .isEqualTo("gles");
        assertThat(log.toString(StandardCharsets.UTF_8)).contains("vk: no driver", "gl: ", "no liblwjgl");
    }

    @Test
    void advisesNativesOnlyWhenOneOfLwjglsOwnIsMissing() {
        String missing = "Failed to locate library: ";
        assertThatThrownBy(() -> chosen(failing("gl", 1, new UnsatisfiedLinkError(missing + "lwjgl_opengl.dll"))))
                .hasMessageContaining("dev.vestige:vestige-natives");
        assertThatThrownBy(() -> chosen(failing("vk", 1, new UnsatisfiedLinkError(missing + "libvulkan.so.1"))))
                .hasMessageNotContaining("vestige-natives");
    }

    @Test
    void givesEachReasonWhenNoneOpens() {
        assertThatThrownBy(() -> chosen(
                        failing("vk", 2, new BackendUnavailableException("no driver")),
                        failing("gl", 1, new ExceptionInInitializerError(new IllegalStateException("no EGL")))))
                .isInstanceOf(BackendUnavailableException.class)
                .hasMessage("no backend can open:\n  vk: no driver\n  gl: java.lang.IllegalStateException: no EGL");
    }

    @Test
    void triesOnlyTheBackendThatIsNamed() {
        System.setProperty(Rhi.BACKEND_PROPERTY, "gl");
        assertThatThrownBy(() ->
                        chosen(working("vk", 2, HARDWARE), failing("gl", 1, new BackendUnavailableException("no EGL"))))
                .hasMessageContaining("gl: no EGL");
        assertThat(events).isEmpty();
    }

    @Test
    void letsTheOptionsOverrideTheProperty() {
        System.setProperty(Rhi.BACKEND_PROPERTY, "vk");
        Selection selection = new Selection(List.of(working("vk", 2, HARDWARE), working("gl", 1, SOFTWARE)));
        assertThat(selection
                        .open(DeviceOptions.DEFAULT.withBackend("gl"))
                        .info()
                        .backend())
                .isEqualTo("gl");
    }

    @Test
    void listsTheBackendsForAnUnknownName() {
        System.setProperty(Rhi.BACKEND_PROPERTY, "metal");
        assertThatThrownBy(() -> chosen(working("gl", 1, HARDWARE), working("vk", 2, HARDWARE)))
                .isInstanceOf(BackendUnavailableException.class)
                .hasMessage("there is no backend 'metal' (from -Dvestige.backend); those present are vk, gl");
    }

    @Test
    void passesOverAProviderThatDoesNotLoad() {
        Iterator<Supplier<Backend>> providers = List.<Supplier<Backend>>of(
                        () -> {
                            throw new ServiceConfigurationError("broken jar");
                        },
                        () -> working("gl", 1, HARDWARE))
                .iterator();
        Iterable<Backend> loader = () -> new Iterator<>() {
            @Override
            public boolean hasNext() {
                return providers.hasNext();
            }

            @Override
            public Backend next() {
                return providers.next().get();
            }
        };
        assertThat(new Selection(loader).open(DeviceOptions.DEFAULT).info().backend())
                .isEqualTo("gl");
        assertThat(log.toString(StandardCharsets.UTF_8)).contains("broken jar");
    }

    @Test
    void saysWhatToAddWhenNoBackendIsPresent() {
        assertThat(Rhi.backends()).isEmpty();
        assertThatThrownBy(Rhi::open)
                .isInstanceOf(BackendUnavailableException.class)
                .hasMessageContaining("vestige-rhi-gl");
    }

    private static String chosen(Backend... backends) {
        return new Selection(List.of(backends))
                .open(DeviceOptions.DEFAULT)
                .info()
                .backend();
    }

    private Backend working(String name, int priority, DeviceInfo.Kind kind) {
        Device device = mock(Device.class);
        when(device.info()).thenReturn(new DeviceInfo(name, "a GPU", "1", kind));
        when(device.capabilities()).thenReturn(new Capabilities(Set.of(), Map.of(), Map.of()));
        doAnswer(call -> events.add("close " + name)).when(device).close();
        Backend backend = backend(name, priority);
        when(backend.open(any())).thenAnswer(call -> {
            events.add("open " + name);
            return device;
        });
        return backend;
    }

    private static Backend failing(String name, int priority, Throwable failure) {
        Backend backend = backend(name, priority);
        when(backend.open(any())).thenThrow(failure);
        return backend;
    }

    private static Backend backend(String name, int priority) {
        Backend backend = mock(Backend.class);
        when(backend.name()).thenReturn(name);
        when(backend.priority()).thenReturn(priority);
        when(backend.softwarePriority()).thenReturn(priority);
        return backend;
    }
}

package dev.vestige.rhi.gl.core.internal.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.vestige.rhi.surface.GlContext;
import dev.vestige.rhi.surface.SurfaceHost;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextsTest {
    private int granted;

    @ParameterizedTest
    @CsvSource({"OPENGL, 46, 45", "OPENGL, 43, 43", "OPENGL, 41, 41", "OPENGL_ES, 32, 32", "OPENGL_ES, 30, 30"})
    void aDriverThatGivesOnlyWhatIsAskedGivesItsNewestUsefulVersion(GlContext.Api api, int newest, int expected) {
        Contexts.open(exactDriver(newest), api, false);

        assertThat(granted).isEqualTo(expected);
    }

    @Test
    void aDriverBelowTheFloorIsRefusedForLackingTheFloor() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Contexts.open(exactDriver(33), GlContext.Api.OPENGL, false))
                .withMessage("no version 41");
    }

    private SurfaceHost exactDriver(int newest) {
        return fake(SurfaceHost.class, (host, method, arguments) -> {
            GlContext.Request request = (GlContext.Request) arguments[0];
            int version = 10 * request.major() + request.minor();
            if (version > newest) {
                throw new IllegalStateException("no version " + version);
            }
            granted = version;
            return fake(GlContext.class, (context, call, none) -> null);
        });
    }

    private static <T> T fake(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}

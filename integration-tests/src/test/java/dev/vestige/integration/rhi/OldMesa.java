package dev.vestige.integration.rhi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.integration.command.Jvm;
import dev.vestige.integration.command.Outcome;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Has Mesa imitate OpenGL 4.1 and ES 3.0 in a new process. */
public final class OldMesa {
    /** Mesa ties each of these to its twin in the other API. */
    public static final String NO_BARRIER = "-GL_NV_texture_barrier";

    public static final String NO_EXTENSIONS = NO_BARRIER
            + " -GL_EXT_shader_framebuffer_fetch -GL_ARM_shader_framebuffer_fetch_depth_stencil"
            + " -GL_ARB_clip_control -GL_ARB_buffer_storage -GL_OES_draw_buffers_indexed -GL_KHR_robustness"
            + " -GL_EXT_float_blend -GL_OES_texture_float_linear -GL_EXT_texture_filter_anisotropic"
            + " -GL_EXT_disjoint_timer_query";

    private OldMesa() {}

    /** Runs a main class, which calls {@link #openEs}, on ES 3.0 with no extension and no float targets. It must succeed. */
    public static void runOnBareEs3(Path directory, Class<?> main) throws IOException, InterruptedException {
        String hidden = NO_EXTENSIONS + " -GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float";
        Outcome outcome = Jvm.run(directory, environment(hidden), main);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assumeTrue(outcome.out().contains("Mesa"), "only Mesa imitates older drivers");
        assertThat(outcome.out()).contains("OpenGL ES 3.0");
    }

    /** Opens OpenGL ES within the floors, and prints its version. */
    public static Device openEs() {
        Device device = Rhi.open(DeviceOptions.DEFAULT.withBackend("gles").withValidation(Validation.PORTABLE));
        System.out.println(device.info().version());
        return device;
    }

    /** Takes the extensions to hide, each after a minus sign. */
    public static Map<String, String> environment(String extensions) {
        return Map.of(
                "MESA_GL_VERSION_OVERRIDE", "4.1",
                "MESA_GLSL_VERSION_OVERRIDE", "410",
                "MESA_GLES_VERSION_OVERRIDE", "3.0",
                "MESA_EXTENSION_OVERRIDE", extensions);
    }
}

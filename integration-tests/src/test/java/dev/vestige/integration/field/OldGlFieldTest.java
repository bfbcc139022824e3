package dev.vestige.integration.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.integration.command.Jvm;
import dev.vestige.integration.command.Outcome;
import dev.vestige.integration.rhi.OldMesa;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The field on OpenGL ES 3.0 with no extension for floats. */
@EnabledOnOs(OS.LINUX)
class OldGlFieldTest {
    @Test
    void trailsNeedNoExtension(@TempDir Path temp) throws Exception {
        String hidden = OldMesa.NO_EXTENSIONS + " -GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float";
        Outcome outcome = Jvm.run(temp, OldMesa.environment(hidden), Child.class);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assumeTrue(outcome.out().contains("Mesa"), "only Mesa imitates older drivers");
        assertThat(outcome.out()).contains("OpenGL ES 3.0");
    }

    static final class Child {
        public static void main(String[] arguments) {
            try (Device device =
                    Rhi.open(DeviceOptions.DEFAULT.withBackend("gles").withValidation(Validation.PORTABLE))) {
                System.out.println(device.info().version());
                new TrailTest().recoveryIsTheSameAt30And240FramesASecondAndAfterADay(device);
                new TrailTest().trailsOutliveAChangeOfResolutionOrExtent(device);
            }
        }
    }
}

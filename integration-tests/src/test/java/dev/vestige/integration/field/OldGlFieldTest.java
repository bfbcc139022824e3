package dev.vestige.integration.field;

import dev.vestige.integration.rhi.OldMesa;
import dev.vestige.rhi.device.Device;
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
        OldMesa.runOnBareEs3(temp, Child.class);
    }

    static final class Child {
        public static void main(String[] arguments) {
            try (Device device = OldMesa.openEs()) {
                new TrailTest().recoveryIsTheSameAt30And240FramesASecondAndAfterADay(device);
                new TrailTest().trailsOutliveAChangeOfResolutionOrExtent(device);
            }
        }
    }
}

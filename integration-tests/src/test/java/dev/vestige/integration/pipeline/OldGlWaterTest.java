package dev.vestige.integration.pipeline;

import dev.vestige.integration.rhi.OldMesa;
import dev.vestige.rhi.device.Device;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Water on OpenGL ES 3.0 with no extension for floats. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class OldGlWaterTest {
    @Test
    void waterNeedsNoExtension(@TempDir Path temp) throws Exception {
        OldMesa.runOnBareEs3(temp, Child.class);
    }

    static final class Child {
        public static void main(String[] arguments) {
            try (Device device = OldMesa.openEs()) {
                new WaterLookTest().theDrawnWavesMoveAndAreWhereTheQuerySays(device);
                new WaterLookTest().rainRingsTheSurface(device);
                new WaterFrameTest().wavesShiftTheBedThroughTheOffsetsButNothingAboveIt(device);
            }
        }
    }
}

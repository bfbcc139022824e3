package dev.vestige.integration.pipeline;

import dev.vestige.integration.rhi.OldMesa;
import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.device.Device;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Lamps and environments on OpenGL ES 3.0 with no extension for floats. */
@EnabledOnOs(OS.LINUX)
class OldGlLightTest {
    @Test
    void aThousandLampsAndAnEnvironmentNeedNoExtension(@TempDir Path temp) throws Exception {
        OldMesa.runOnBareEs3(temp, Child.class);
    }

    static final class Child {
        public static void main(String[] arguments) {
            try (Device device = OldMesa.openEs();
                    Renderer renderer = Renderer.create(device)) {
                LampField field = new LampField(1000, 3, 0.5f);
                field.assertSum(renderer, field.camera(), 64, 36);
                new EnvironmentTest().surfacesShowTheLightThatTheyFace(device);
            }
        }
    }
}

package dev.vestige.integration.command;

import static dev.vestige.integration.command.Outcome.vestige;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.testing.picture.Picture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code vestige view} lights a model. */
class ViewLightTest {
    private static final String HEAD_ON = "--size 33x33 --eye 1,0,4 --target 1,0,0";

    @TempDir
    Path folder;

    @Test
    void aPanoramaIsTheOnlyLight() throws IOException {
        Path model = CubeFile.write(folder);
        String redPixel = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\200\0\0\201";
        Path panorama = Files.writeString(folder.resolve("red.hdr"), redPixel, StandardCharsets.ISO_8859_1);
        Path picture = folder.resolve("out.png");
        vestige("view", model, HEAD_ON, "--environment", panorama, "--out", picture)
                .assertClean();
        int rgba = Picture.read(picture).rgba(16, 16);
        assertThat(rgba >>> 24).isGreaterThan(128);
        assertThat(rgba & 0xFFFF00).isZero();

        vestige("view", model, "--environment", model, "--out", picture)
                .assertFailed(2, "cube.gltf: not a Radiance .hdr image");
    }

    /** The cube's front is (0.5, 0.5, 1) in the middle, so any exposure that suits it leaves it blue. */
    @Test
    void aModelInFullDaylightIsNotBurntOut() throws IOException {
        String daylit = CubeFile.text().replace("\"nodes\": [{\"mesh\": 0}],", """
                "nodes": [{"mesh": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}],
                "extensions": {"KHR_lights_punctual": {"lights": [{"type": "directional", "intensity": 100000}]}},
                """);
        Path picture = folder.resolve("out.png");
        vestige("view", Files.writeString(folder.resolve("day.gltf"), daylit), HEAD_ON, "--out", picture)
                .assertClean();
        int rgba = Picture.read(picture).rgba(16, 16);
        assertThat(rgba >>> 24).isBetween(128, 225);
        assertThat(rgba >> 8 & 0xFF).isGreaterThan(225);
    }
}

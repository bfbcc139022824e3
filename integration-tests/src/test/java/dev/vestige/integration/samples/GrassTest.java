package dev.vestige.integration.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.integration.pipeline.Garbage;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.testing.recording.RecordingDevice;
import dev.vestige.samples.grass.Grass;
import dev.vestige.samples.play.Canvas;
import dev.vestige.samples.play.Program;
import org.junit.jupiter.api.Test;

class GrassTest {
    @Test
    void theMeadowOpensWithItsTrailsPressedAndASteadyFrameAllocatesNothing() {
        try (RecordingDevice device = RecordingDevice.open();
                Program program = Grass.open(device, RenderSettings.DEFAULT, 5000, 0);
                Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, 160, 90)) {
            assertThat(device.passes())
                    .filteredOn(pass -> pass.label().contains("field-press"))
                    .hasSizeGreaterThan(20);

            device.pause();
            Garbage.assertNoneInASteadyFrame(60, frame -> {
                program.advance(Program.FRAME_SECONDS);
                canvas.draw(program);
            });
            FrameReport report = program.report().orElseThrow();
            assertThat(report.features()).contains("plants", "wind", "foliage-interaction");
        }
    }
}

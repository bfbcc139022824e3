package dev.vestige.integration.rhi;

import static dev.vestige.rhi.testing.picture.PictureAssertions.assertMatches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.junit.TestDevices;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.picture.Tolerance;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;

class StateFilterTest {
    private static final int FRAMES = 20;

    @OnEachBackend
    void randomStreamsGiveTheSamePixelsWithAndWithoutFiltering(DeviceOptions options) {
        compare(options, 1, 1);
    }

    /** Without full validation, whose garbage passes and driver checks stand between the commands. */
    @Tag("full")
    @OnEachBackend(validation = Validation.ESSENTIAL)
    void soDoManyMore(DeviceOptions options) {
        compare(options, 2, 12);
    }

    private static void compare(DeviceOptions options, int firstSeed, int lastSeed) {
        List<Picture> plain = play(options.withoutStateFilter(), firstSeed, lastSeed);
        List<Picture> filtered = play(options, firstSeed, lastSeed);
        for (int i = 0; i < plain.size(); i++) {
            String name = options.backend() + "-seed-" + (firstSeed + i / FRAMES) + "-frame-" + i % FRAMES;
            assertMatches(name, plain.get(i), filtered.get(i), Tolerance.EXACT);
        }
        assertThat(plain.stream().filter(picture -> colorsIn(picture) > 20))
                .as("frames busy enough to show a fault")
                .hasSizeGreaterThan(plain.size() * 3 / 4);
    }

    private static List<Picture> play(DeviceOptions options, int firstSeed, int lastSeed) {
        List<Picture> frames = new ArrayList<>();
        try (Device device = TestDevices.open(options)) {
            for (int seed = firstSeed; seed <= lastSeed; seed++) {
                try (RandomStream stream = new RandomStream(device, seed)) {
                    Stream.generate(stream::frame).limit(FRAMES).forEach(frames::add);
                }
            }
            assertThat(device.count(Counter.STATE_CALLS_FILTERED) > 0).isEqualTo(options.stateFilter());
        }
        return frames;
    }

    private static long colorsIn(Picture picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.rgba(i % picture.width(), i / picture.width()))
                .distinct()
                .count();
    }
}

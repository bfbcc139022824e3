package dev.vestige.pipeline.internal.resident;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RangesTest {
    @Test
    void runsNeverOverlapAndAllSpaceComesBack() {
        Random random = new Random(1);
        Ranges ranges = new Ranges();
        BitSet used = new BitSet();
        List<int[]> runs = new ArrayList<>();
        for (int step = 0; step < 5000 || !runs.isEmpty(); step++) {
            if (step < 5000 && (runs.isEmpty() || random.nextInt(100) < 55)) {
                int length = 1 + random.nextInt(40);
                int start = ranges.take(length, Integer.MAX_VALUE);
                assertThat(used.get(start, start + length).isEmpty()).isTrue();
                used.set(start, start + length);
                runs.add(new int[] {start, length});
            } else {
                int[] run = runs.remove(random.nextInt(runs.size()));
                ranges.give(run[0], run[1]);
                used.clear(run[0], run[0] + run[1]);
            }
            assertThat(ranges.end()).isEqualTo(used.length());
        }
    }

    @Test
    void aRunPastTheLimitIsRefusedAndAGapIsReused() {
        Ranges ranges = new Ranges();
        ranges.take(6, 10);
        ranges.take(4, 10);
        assertThat(ranges.take(1, 10)).isEqualTo(-1);
        ranges.give(0, 6);
        assertThat(ranges.take(1L << 32, 10)).isEqualTo(-1);
        assertThat(ranges.take(5, 10)).isZero();
    }
}

package dev.vestige.pipeline.internal.immediate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyedSlotsTest {
    @Test
    void sortsStablyByUnsignedKeys() {
        Random random = new Random(1);
        KeyedSlots list = new KeyedSlots();
        for (int round = 0; round < 200; round++) {
            int mask = round % 3 == 0 ? -1 : random.nextInt() & random.nextInt() & random.nextInt();
            int[] keys = random.ints(random.nextInt(200)).map(key -> key & mask).toArray();
            list.reset(keys.length);
            for (int key : keys) {
                list.keys[list.size] = key;
                list.slots[list.size] = list.size++;
            }
            list.sort();
            Stream<Integer> expected =
                    IntStream.range(0, keys.length).boxed().sorted((a, b) -> Integer.compareUnsigned(keys[a], keys[b]));
            assertThat(Arrays.copyOf(list.slots, list.size))
                    .isEqualTo(expected.mapToInt(slot -> slot).toArray());
        }
    }
}

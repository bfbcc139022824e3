package dev.vestige.pipeline.internal.mirror;

import dev.vestige.scene.drawable.SlotList;

/** Sorts distinct slots by marking them in a bitmap. A second one, of the words in use, skips 4,096 absent slots at a step. */
final class SlotOrder {
    private long[] marks = {};
    private long[] wordsInUse = {};

    void reserve(int slots) {
        marks = new long[slots / Long.SIZE + 1];
        wordsInUse = new long[marks.length / Long.SIZE + 1];
    }

    void sort(SlotList list) {
        int[] slots = list.array();
        for (int i = 0; i < list.size(); i++) {
            int word = slots[i] >>> 6;
            marks[word] |= 1L << slots[i];
            wordsInUse[word >>> 6] |= 1L << word;
        }
        for (int group = 0, count = 0; count < list.size(); group++) {
            for (long words = wordsInUse[group]; words != 0; words &= words - 1) {
                int word = group * Long.SIZE + Long.numberOfTrailingZeros(words);
                for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                    slots[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                }
                marks[word] = 0;
            }
            wordsInUse[group] = 0;
        }
    }
}

package dev.vestige.rhi.vk.internal.resource;

import static dev.vestige.rhi.vk.internal.resource.CopiedRange.Use.READ;
import static dev.vestige.rhi.vk.internal.resource.CopiedRange.Use.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CopiedRangeTest {
    private final CopiedRange range = new CopiedRange();

    @Test
    void aWriteHoldsUpOnlyTheCopiesThatOverlapItBeforeTheNextBarrier() {
        range.add(5, 16, 16, WRITE);

        assertThat(range.conflicts(5, 31, 1, READ)).isTrue();
        assertThat(range.conflicts(5, 0, 17, WRITE)).isTrue();
        assertThat(range.conflicts(5, 32, 16, WRITE)).isFalse();
        assertThat(range.conflicts(5, 0, 16, WRITE)).isFalse();
        assertThat(range.conflicts(6, 16, 16, WRITE)).isFalse();
    }

    @Test
    void aReadHoldsUpOnlyWrites() {
        range.add(5, 0, 64, WRITE);
        range.add(6, 16, 16, READ);

        assertThat(range.conflicts(6, 16, 16, READ)).isFalse();
        assertThat(range.conflicts(6, 16, 16, WRITE)).isTrue();
        assertThat(range.conflicts(6, 48, 16, WRITE)).isFalse();
    }
}

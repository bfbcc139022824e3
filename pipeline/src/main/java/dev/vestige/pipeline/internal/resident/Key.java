package dev.vestige.pipeline.internal.resident;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A map key of three objects and a number. One instance is set anew for each look-up, and only a copy is stored. */
public final class Key {
    private Object first = "";
    private Object second = "";
    private Object third = "";
    private int number;

    public Key set(Object first, Object second, Object third, int number) {
        this.first = first;
        this.second = second;
        this.third = third;
        this.number = number;
        return this;
    }

    public Key copy() {
        return new Key().set(first, second, third, number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that
                && number == that.number
                && Objects.equals(first, that.first)
                && Objects.equals(second, that.second)
                && Objects.equals(third, that.third);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * first.hashCode() + second.hashCode()) + third.hashCode()) + number;
    }
}

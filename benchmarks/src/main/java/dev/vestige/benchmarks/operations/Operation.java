package dev.vestige.benchmarks.operations;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that a user does, at two sizes.
 *
 * @param name what {@code --variant} calls it
 * @param unit what the sizes count
 * @param preparation builds an input, which is not timed
 */
public record Operation(String name, String unit, int small, int large, Preparation preparation) {
    /** Builds a new input of a size, and returns the work on it. */
    interface Preparation {
        Work prepare(Rig rig, int size) throws IOException;
    }

    /** What is timed, until the GPU has finished it. It runs once. */
    interface Work {
        void run() throws IOException;
    }

    /** Every operation, in the order in which they run. */
    public static List<Operation> all() {
        return Stream.of(NodeOperations.ALL, HitOperations.ALL, PlantOperations.ALL, TransferOperations.ALL)
                .flatMap(List::stream)
                .toList();
    }

    /** With another large size, and the small one in proportion. */
    public Operation withLarge(int size) {
        return new Operation(name, unit, (int) Math.max(1, (long) small * size / large), size, preparation);
    }
}

package dev.vestige.rhi.pipeline;

/**
 * How a fragment (the source) is combined with what the attachment holds (the destination).
 *
 * @param source multiplies the source's colour
 * @param destination multiplies the destination's colour
 * @param sourceAlpha multiplies the source's alpha
 * @param destinationAlpha multiplies the destination's alpha
 * @param operation joins the two products
 */
public record Blend(
        Factor source, Factor destination, Factor sourceAlpha, Factor destinationAlpha, Operation operation) {
    /** Lays the source over the destination, by its alpha. */
    public static final Blend ALPHA = new Blend(
            Factor.SOURCE_ALPHA,
            Factor.ONE_MINUS_SOURCE_ALPHA,
            Factor.ONE,
            Factor.ONE_MINUS_SOURCE_ALPHA,
            Operation.ADD);

    /** Lays a source that is already multiplied by its alpha over the destination. */
    public static final Blend PREMULTIPLIED = of(Factor.ONE, Factor.ONE_MINUS_SOURCE_ALPHA, Operation.ADD);

    /** Adds the source to the destination. */
    public static final Blend ADDITIVE = of(Factor.ONE, Factor.ONE, Operation.ADD);

    /** What a side is multiplied by. */
    public enum Factor {
        /** 0. */
        ZERO,
        /** 1. */
        ONE,
        /** The source. */
        SOURCE,
        /** 1 less the source. */
        ONE_MINUS_SOURCE,
        /** The source's alpha. */
        SOURCE_ALPHA,
        /** 1 less the source's alpha. */
        ONE_MINUS_SOURCE_ALPHA,
        /** The destination. */
        DESTINATION,
        /** 1 less the destination. */
        ONE_MINUS_DESTINATION,
        /** The destination's alpha. */
        DESTINATION_ALPHA,
        /** 1 less the destination's alpha. */
        ONE_MINUS_DESTINATION_ALPHA
    }

    /** How the sides are joined. */
    public enum Operation {
        /** Their sum. */
        ADD,
        /** The source less the destination. */
        SUBTRACT,
        /** The destination less the source. */
        REVERSE_SUBTRACT,
        /** The smaller, without the factors. */
        MIN,
        /** The greater, without the factors. */
        MAX
    }

    /** Treats colour and alpha alike. */
    public static Blend of(Factor source, Factor destination, Operation operation) {
        return new Blend(source, destination, source, destination, operation);
    }
}

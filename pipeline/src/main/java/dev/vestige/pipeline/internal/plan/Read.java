package dev.vestige.pipeline.internal.plan;

/**
 * How a step gets at a target that it reads.
 *
 * @param version the contents that it reads
 * @param input the position among the subpass's inputs, or {@link #SAMPLED}
 * @param atPixel whether it reads at its own pixel
 * @param anywhere whether it reads anywhere
 */
public record Read(Version version, int input, boolean atPixel, boolean anywhere) {
    public static final int SAMPLED = -1;
}

package dev.vestige.benchmarks.scenes;

import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * What the command's options choose about a scene.
 *
 * @param variant the way to draw it
 * @param count the number of its items, if not the specified one
 * @param seedOffset what is added to its seed
 * @param model the glTF file of its character, which only {@link BenchScene#CROWD} reads
 */
public record Setup(Variant variant, OptionalInt count, int seedOffset, Path model) {}

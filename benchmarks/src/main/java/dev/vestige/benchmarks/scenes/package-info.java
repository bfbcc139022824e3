/** The scenes of {@code peers/SCENES.md}, drawn through the public API. */
@NullMarked
package dev.vestige.benchmarks.scenes;

import org.jspecify.annotations.NullMarked;

/** A warm-up: the cases that it goes through, and the draws that have a driver compile for them. */
@NullMarked
package dev.vestige.pipeline.internal.warm;

import org.jspecify.annotations.NullMarked;

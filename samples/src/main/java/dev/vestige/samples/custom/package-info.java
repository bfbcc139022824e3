/** The {@code custom-feature} sample. */
@NullMarked
package dev.vestige.samples.custom;

import org.jspecify.annotations.NullMarked;

/** The {@code post} sample. */
@NullMarked
package dev.vestige.samples.post;

import org.jspecify.annotations.NullMarked;

/** The reader of {@code .cube} files. */
@NullMarked
package dev.vestige.assets.internal.cube;

import org.jspecify.annotations.NullMarked;

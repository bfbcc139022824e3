/** The variants of the surface shader, and the pipeline that each needs in each geometry pass. */
@NullMarked
package dev.vestige.pipeline.internal.variant;

import org.jspecify.annotations.NullMarked;

/** The feature that draws debug shapes. It reaches the renderer through the public feature interface alone. */
@NullMarked
package dev.vestige.pipeline.internal.debug;

import org.jspecify.annotations.NullMarked;

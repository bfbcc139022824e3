/** Lines around characters. */
@NullMarked
package dev.vestige.pipeline.outline;

import org.jspecify.annotations.NullMarked;

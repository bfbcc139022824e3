/** Brings models onto the device a little in each frame, and then into their scenes. */
@NullMarked
package dev.vestige.pipeline.internal.stream;

import org.jspecify.annotations.NullMarked;

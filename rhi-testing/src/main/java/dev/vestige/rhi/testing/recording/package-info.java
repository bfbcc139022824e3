/** A device that needs no GPU and no native library, and records what it is asked to do. */
@NullMarked
package dev.vestige.rhi.testing.recording;

import org.jspecify.annotations.NullMarked;

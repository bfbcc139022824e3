/** The layer that fills discarded attachments with garbage. */
@NullMarked
package dev.vestige.rhi.internal.garbage;

import org.jspecify.annotations.NullMarked;

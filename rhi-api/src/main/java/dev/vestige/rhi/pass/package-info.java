/** Render passes: their attachments, load and store actions, and subpasses. */
@NullMarked
package dev.vestige.rhi.pass;

import org.jspecify.annotations.NullMarked;

/** The device, its commands, what it can do, and how it fails. */
@NullMarked
package dev.vestige.rhi.device;

import org.jspecify.annotations.NullMarked;

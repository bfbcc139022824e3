/** The instance, the choice of a GPU, what it can do, and the logical device. */
@NullMarked
package dev.vestige.rhi.vk.internal.driver;

import org.jspecify.annotations.NullMarked;

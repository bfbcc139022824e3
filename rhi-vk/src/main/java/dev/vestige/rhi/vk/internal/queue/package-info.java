/** Submissions in flight, and the resources that must outlive them. */
@NullMarked
package dev.vestige.rhi.vk.internal.queue;

import org.jspecify.annotations.NullMarked;

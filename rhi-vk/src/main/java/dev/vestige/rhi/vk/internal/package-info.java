/** The backend and its device, which joins the parts in the packages below. */
@NullMarked
package dev.vestige.rhi.vk.internal;

import org.jspecify.annotations.NullMarked;

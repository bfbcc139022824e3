/** Recording commands, with the barriers and staging that they need. */
@NullMarked
package dev.vestige.rhi.vk.internal.command;

import org.jspecify.annotations.NullMarked;

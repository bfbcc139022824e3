/** Services that backends and window toolkits provide. */
@NullMarked
package dev.vestige.rhi.spi;

import org.jspecify.annotations.NullMarked;

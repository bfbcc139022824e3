/** Services that backends and window toolkits provide, and bases for decorators. */
@NullMarked
package dev.vestige.rhi.spi;

import org.jspecify.annotations.NullMarked;

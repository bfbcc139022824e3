/** Screen-space reflections in water and on wet or glossy ground. */
@NullMarked
package dev.vestige.pipeline.reflection;

import org.jspecify.annotations.NullMarked;

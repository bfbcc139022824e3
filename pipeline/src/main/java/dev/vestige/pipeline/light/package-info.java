/** Point and spot lights, and light from an environment. */
@NullMarked
package dev.vestige.pipeline.light;

import org.jspecify.annotations.NullMarked;

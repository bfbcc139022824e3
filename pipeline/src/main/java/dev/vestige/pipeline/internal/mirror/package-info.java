/** One scene's surfaces on the device: kept in step with the scene, then culled, sorted and drawn as instances. */
@NullMarked
package dev.vestige.pipeline.internal.mirror;

import org.jspecify.annotations.NullMarked;

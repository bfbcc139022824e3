/** Runs planned passes on a device: their textures, pipelines and commands. */
@NullMarked
package dev.vestige.pipeline.internal.run;

import org.jspecify.annotations.NullMarked;

/** Compiles GLSL to SPIR-V, checks it against its pipeline, and caches it on disk. For authors of backends. */
@NullMarked
package dev.vestige.rhi.shader;

import org.jspecify.annotations.NullMarked;

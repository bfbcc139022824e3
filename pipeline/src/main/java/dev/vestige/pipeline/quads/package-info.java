/** Camera-facing quads for effects. */
@NullMarked
package dev.vestige.pipeline.quads;

import org.jspecify.annotations.NullMarked;

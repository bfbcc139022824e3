/** The interface through which built-in effects, feature modules and users all extend the renderer. */
@NullMarked
package dev.vestige.pipeline.feature;

import org.jspecify.annotations.NullMarked;

/** The sky and the time of day. */
@NullMarked
package dev.vestige.features.environment.sky;

import org.jspecify.annotations.NullMarked;

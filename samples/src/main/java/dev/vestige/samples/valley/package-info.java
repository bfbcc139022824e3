/** The world of the sample {@code showcase}, all of it generated in code. */
@NullMarked
package dev.vestige.samples.valley;

import org.jspecify.annotations.NullMarked;

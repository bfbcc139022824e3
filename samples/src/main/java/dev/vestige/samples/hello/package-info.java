/** The first program, and the model that it draws. */
@NullMarked
package dev.vestige.samples.hello;

import org.jspecify.annotations.NullMarked;

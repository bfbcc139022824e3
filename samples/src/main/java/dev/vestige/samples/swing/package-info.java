/** A scene in a Swing window. */
@NullMarked
package dev.vestige.samples.swing;

import org.jspecify.annotations.NullMarked;

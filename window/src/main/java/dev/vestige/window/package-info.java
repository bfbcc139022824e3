/** A desktop window that a device presents to, with its mouse and keyboard. */
@NullMarked
package dev.vestige.window;

import org.jspecify.annotations.NullMarked;

/** A desktop window that a device presents to, with its mouse, keyboard and gamepads. */
@NullMarked
package dev.vestige.window;

import org.jspecify.annotations.NullMarked;

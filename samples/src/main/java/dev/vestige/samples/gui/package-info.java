/** A user interface from Nuklear, fed by a window's input and drawn through the overlay. */
@NullMarked
package dev.vestige.samples.gui;

import org.jspecify.annotations.NullMarked;

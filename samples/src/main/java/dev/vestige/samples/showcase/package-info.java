/** The showcase in a window: a visitor who orbits, walks and shoots, and a panel of controls. */
@NullMarked
package dev.vestige.samples.showcase;

import org.jspecify.annotations.NullMarked;

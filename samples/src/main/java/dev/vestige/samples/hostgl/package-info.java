/** A scene in another program's GL context. */
@NullMarked
package dev.vestige.samples.hostgl;

import org.jspecify.annotations.NullMarked;

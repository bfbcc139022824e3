/** A scene as renderers read it: flat arrays, what changed, and what is in view. */
@NullMarked
package dev.vestige.scene.drawable;

import org.jspecify.annotations.NullMarked;

/** Lights on nodes, and light from all around. */
@NullMarked
package dev.vestige.scene.light;

import org.jspecify.annotations.NullMarked;

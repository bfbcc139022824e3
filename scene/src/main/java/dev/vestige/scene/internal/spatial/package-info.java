/** The indexes that speed up culling and ray casts. */
@NullMarked
package dev.vestige.scene.internal.spatial;

import org.jspecify.annotations.NullMarked;

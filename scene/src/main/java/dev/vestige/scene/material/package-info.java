/** Colours, images and materials. All are immutable, so any thread and any scene may share them. */
@NullMarked
package dev.vestige.scene.material;

import org.jspecify.annotations.NullMarked;

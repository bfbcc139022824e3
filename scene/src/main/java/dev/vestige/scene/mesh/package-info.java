/** Meshes and the usual shapes. All are immutable, so any thread and any scene may share them. */
@NullMarked
package dev.vestige.scene.mesh;

import org.jspecify.annotations.NullMarked;

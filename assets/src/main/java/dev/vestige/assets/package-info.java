/** Files in and out: {@link dev.vestige.assets.Gltf} models, {@link dev.vestige.assets.Images} and PNG. */
@NullMarked
package dev.vestige.assets;

import org.jspecify.annotations.NullMarked;

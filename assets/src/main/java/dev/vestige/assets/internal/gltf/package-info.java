/** The glTF 2.0 reader, one class for each part of the format. */
@NullMarked
package dev.vestige.assets.internal.gltf;

import org.jspecify.annotations.NullMarked;

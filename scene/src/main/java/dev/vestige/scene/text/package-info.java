/** Fonts: measuring text, and laying it out as rectangles of images. */
@NullMarked
package dev.vestige.scene.text;

import org.jspecify.annotations.NullMarked;

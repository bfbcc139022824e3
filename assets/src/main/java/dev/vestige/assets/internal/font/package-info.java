/** Reads TrueType files. stb checks no bounds, so it sees only the outlines, and only once they have been checked. */
@NullMarked
package dev.vestige.assets.internal.font;

import org.jspecify.annotations.NullMarked;

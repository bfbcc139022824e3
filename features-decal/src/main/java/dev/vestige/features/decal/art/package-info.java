/** The pictures of marks. */
@NullMarked
package dev.vestige.features.decal.art;

import org.jspecify.annotations.NullMarked;

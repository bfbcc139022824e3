/** What the techniques share, and users do not see. */
@NullMarked
package dev.vestige.features.decal.internal;

import org.jspecify.annotations.NullMarked;

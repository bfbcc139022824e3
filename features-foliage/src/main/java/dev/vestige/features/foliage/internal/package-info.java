/** What the module's packages share, and nothing else may use. */
@NullMarked
package dev.vestige.features.foliage.internal;

import org.jspecify.annotations.NullMarked;

/** The field through which things push plants aside. */
@NullMarked
package dev.vestige.features.foliage.field;

import org.jspecify.annotations.NullMarked;

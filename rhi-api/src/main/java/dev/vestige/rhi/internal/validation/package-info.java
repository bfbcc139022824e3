/** The outermost layer, which checks every call so that the layers within need not. */
@NullMarked
package dev.vestige.rhi.internal.validation;

import org.jspecify.annotations.NullMarked;

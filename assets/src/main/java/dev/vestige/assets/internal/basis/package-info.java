/** Basis Universal images in KTX2 files, checked here and transcoded by libktx. */
@NullMarked
package dev.vestige.assets.internal.basis;

import org.jspecify.annotations.NullMarked;

/** What every file format shares: limits, reading, image decoding and faults. */
@NullMarked
package dev.vestige.assets.internal;

import org.jspecify.annotations.NullMarked;

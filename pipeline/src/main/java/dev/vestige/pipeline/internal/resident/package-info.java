/** What a renderer keeps on the device for its scenes, each thing once, for as long as something uses it. */
@NullMarked
package dev.vestige.pipeline.internal.resident;

import org.jspecify.annotations.NullMarked;

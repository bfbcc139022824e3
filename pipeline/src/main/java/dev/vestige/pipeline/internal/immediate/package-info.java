/** What immediate-mode drawing needs: checks of arguments, and buffers that are filled anew in every frame. */
@NullMarked
package dev.vestige.pipeline.internal.immediate;

import org.jspecify.annotations.NullMarked;

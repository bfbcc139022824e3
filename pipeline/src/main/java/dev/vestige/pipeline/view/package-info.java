/** What a frame shows: views of scenes, in areas of the window or in images. */
@NullMarked
package dev.vestige.pipeline.view;

import org.jspecify.annotations.NullMarked;

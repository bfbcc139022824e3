/** Scenes, their nodes and actors, models, cameras and ray casts. Metres, radians and seconds; right-handed, +Y up. */
@NullMarked
package dev.vestige.scene;

import org.jspecify.annotations.NullMarked;

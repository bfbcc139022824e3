/** The samples' creatures: three {@link dev.vestige.samples.creatures.Species}, modelled, skinned and animated in code.
 * The kit that builds them works in centimetres, and a creature stands on y = 0 and faces +Z. */
@NullMarked
package dev.vestige.samples.creatures;

import org.jspecify.annotations.NullMarked;

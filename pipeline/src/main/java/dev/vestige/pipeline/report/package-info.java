/** What a frame really did. */
@NullMarked
package dev.vestige.pipeline.report;

import org.jspecify.annotations.NullMarked;

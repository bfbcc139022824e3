/** What every subcommand shares: its options, its output files and how it fails. */
@NullMarked
package dev.vestige.samples.options;

import org.jspecify.annotations.NullMarked;

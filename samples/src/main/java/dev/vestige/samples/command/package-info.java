/** The {@code vestige} command: a class for each of its subcommands. */
@NullMarked
package dev.vestige.samples.command;

import org.jspecify.annotations.NullMarked;

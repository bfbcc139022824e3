/** Native windows and their graphics contexts, from GLFW. */
@NullMarked
package dev.vestige.window.internal;

import org.jspecify.annotations.NullMarked;

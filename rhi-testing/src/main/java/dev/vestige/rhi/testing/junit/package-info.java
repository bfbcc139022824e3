/** Running a JUnit test on each backend. */
@NullMarked
package dev.vestige.rhi.testing.junit;

import org.jspecify.annotations.NullMarked;

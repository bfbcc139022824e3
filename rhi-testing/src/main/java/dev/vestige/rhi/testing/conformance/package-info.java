/** One suite that holds any backend to the RHI's contract, by pixels and bytes. */
@NullMarked
package dev.vestige.rhi.testing.conformance;

import org.jspecify.annotations.NullMarked;

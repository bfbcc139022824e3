/** Times the loading of models, and generates large ones. */
@NullMarked
package dev.vestige.benchmarks.loading;

import org.jspecify.annotations.NullMarked;

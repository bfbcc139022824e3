package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.resource.Resource;

/**
 * A buffer or bind group as it was set.
 *
 * @param <R> the kind of resource
 * @param resource the resource
 * @param offset the byte offset that it was set with
 */
public record Bound<R extends Resource>(R resource, int offset) {}

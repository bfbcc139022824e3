package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.resource.Resource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The open resources, and the memory that they would take. */
final class Inventory {
    private final Map<Resource, Long> sizes = new LinkedHashMap<>();
    private long used;
    private long limit = Long.MAX_VALUE;

    void add(Resource resource, long bytes) {
        if (bytes > 0 && bytes > limit - used) {
            throw new OutOfDeviceMemoryException(
                    resource + " needs " + bytes + " bytes, but " + used + " of " + limit + " are in use");
        }
        sizes.put(resource, bytes);
        used += bytes;
    }

    void remove(Resource resource) {
        used -= Objects.requireNonNullElse(sizes.remove(resource), 0L);
    }

    void clear() {
        sizes.clear();
        used = 0;
    }

    void limitTo(long bytes) {
        limit = bytes;
    }

    List<Resource> open() {
        return List.copyOf(sizes.keySet());
    }
}

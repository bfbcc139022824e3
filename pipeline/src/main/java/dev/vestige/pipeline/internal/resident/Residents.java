package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.internal.run.DeviceCache;
import dev.vestige.rhi.device.Device;
import dev.vestige.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A renderer's residents, with the count of each one's users. Freeing waits for a sweep, so that what one node gives up and
 * another takes in the same frame is not uploaded again, and what a failed frame made is not leaked.
 */
public final class Residents implements AutoCloseable {
    /** The most that is packed for one write: little enough to stay in the CPU's cache. */
    static final int STAGING_BYTES = 256 << 10;

    int meshCount;

    private final DeviceCache cache;
    private final TexelHeap heap;
    private final Map<Object, Resident> byKey = new HashMap<>();
    private final List<Resident> unused = new ArrayList<>();
    private final List<ResidentData> edited = new ArrayList<>();
    private final Key probe = new Key();
    private final Set<Scene> warmed = Collections.newSetFromMap(new WeakHashMap<>());
    private final ByteBuffer staging = ByteBuffer.allocateDirect(STAGING_BYTES).order(ByteOrder.nativeOrder());

    public Residents(DeviceCache cache) {
        this.cache = cache;
        this.heap = new TexelHeap(cache.device());
    }

    public DeviceCache cache() {
        return cache;
    }

    public Device device() {
        return cache.device();
    }

    public TexelHeap heap() {
        return heap;
    }

    /** The scenes that have been warmed up, which they stay when they leave the device. */
    public Set<Scene> warmed() {
        return warmed;
    }

    /** A key to set and look up with, until the next call. */
    public Key probe() {
        return probe;
    }

    public <R extends Resident> @Nullable R find(Object key, Class<R> type) {
        return type.cast(byKey.get(key));
    }

    /** Takes in a new resident, which the next sweep frees unless it has been retained. */
    public <R extends Resident> R add(R resident) {
        byKey.put(resident.key, resident);
        unused.add(resident);
        for (Resident needed : resident.needs) {
            retain(needed);
        }
        return resident;
    }

    public void retain(@Nullable Resident resident) {
        if (resident != null) {
            resident.users++;
        }
    }

    public void release(@Nullable Resident resident) {
        if (resident != null && --resident.users == 0) {
            unused.add(resident);
        }
    }

    /** Memory to pack one write in, until the next call. */
    ByteBuffer staging(int bytes) {
        return staging.clear().limit(bytes);
    }

    void noteEdit(ResidentData resident) {
        if (!resident.edited) {
            resident.edited = true;
            edited.add(resident);
        }
    }

    /** Uploads, outside a pass, what has changed in editable meshes and images. It visits no others. */
    public void uploadEdits() {
        for (int i = 0; i < edited.size(); i++) {
            edited.get(i).uploadEdits();
        }
        edited.clear();
    }

    /** Frees all that has no user. */
    public void sweep() {
        while (!unused.isEmpty()) {
            Resident resident = unused.remove(unused.size() - 1);
            if (resident.users == 0 && byKey.remove(resident.key, resident)) {
                resident.free();
                for (Resident needed : resident.needs) {
                    release(needed);
                }
            }
        }
    }

    /** Frees everything; the scenes must have released theirs. */
    @Override
    public void close() {
        sweep();
        heap.close();
    }
}

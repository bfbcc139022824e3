package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.spi.Backend;
import dev.vestige.rhi.spi.ForwardingDevice;
import java.util.List;

/**
 * A device that draws nothing and remembers what it was asked to do. It sits behind the same validation, state filter and
 * counters as a real one, and records what would have reached the backend.
 *
 * <p>Shaders are not compiled. Buffers keep their bytes; textures read back as zeros. The resources in a record are the
 * backend's own, so tell them apart by label or descriptor. The lists that it returns are snapshots.
 */
public final class RecordingDevice extends ForwardingDevice {
    private final Journal journal;
    private final Inventory inventory;

    private RecordingDevice(Device layered, Journal journal, Inventory inventory) {
        super(layered);
        this.journal = journal;
        this.inventory = inventory;
    }

    /** Opens one that can do {@linkplain Profiles#EVERYTHING everything}, with full validation. */
    public static RecordingDevice open() {
        return open(Profiles.EVERYTHING);
    }

    /** Opens one with these capabilities and full validation, so closing it throws if a resource is still open. */
    public static RecordingDevice open(Capabilities capabilities) {
        return open(capabilities, DeviceOptions.DEFAULT.withValidation(Validation.FULL));
    }

    /** Opens one with these capabilities, less those that the options hide. Of a host it asks only the size. */
    public static RecordingDevice open(Capabilities capabilities, DeviceOptions options) {
        Journal journal = new Journal();
        Inventory inventory = new Inventory();
        Backend backend = new RecordingBackend(capabilities, journal, inventory);
        return new RecordingDevice(Rhi.open(backend, options), journal, inventory);
    }

    /** The passes that have ended, in order. */
    public List<RecordedPass> passes() {
        return List.copyOf(journal.passes);
    }

    /** The draws of all those passes, in order. */
    public List<RecordedDraw> draws() {
        return journal.passes.stream().flatMap(pass -> pass.draws().stream()).toList();
    }

    /** The dispatches, in order. */
    public List<RecordedDispatch> dispatches() {
        return List.copyOf(journal.dispatches);
    }

    /** The writes to buffers and textures, in order. */
    public List<RecordedUpload> uploads() {
        return List.copyOf(journal.uploads);
    }

    /** The pictures that were shown in the window, in order. None is shown while it has no area. */
    public List<Texture> presented() {
        return List.copyOf(journal.presented);
    }

    /** The resources that were made, in order, whether or not they are still open. */
    public List<Resource> created() {
        return List.copyOf(journal.created);
    }

    /** The resources that are open now, oldest first. {@link #forget} and {@link #pause} do not affect this. */
    public List<Resource> openResources() {
        return inventory.open();
    }

    /** Forgets all that was recorded, so that a test can look at one frame. The counters run on. */
    public void forget() {
        journal.clear();
    }

    /** Stops recording, outside a pass. Commands are still checked and counted, and allocate nothing. */
    public void pause() {
        journal.recording = false;
    }

    /** Records again, outside a pass. */
    public void resume() {
        journal.recording = true;
    }

    /** Makes a buffer or texture that would take the open ones past this total throw {@link OutOfDeviceMemoryException}. */
    public void limitMemory(long bytes) {
        inventory.limitTo(bytes);
    }
}

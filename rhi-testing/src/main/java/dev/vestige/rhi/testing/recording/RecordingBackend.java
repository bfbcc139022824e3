package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.spi.Backend;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Opens the device that sits behind a {@link RecordingDevice}'s layers. */
record RecordingBackend(Capabilities capabilities, Journal journal, Inventory inventory) implements Backend {
    static final String NAME = "recording";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int priority() {
        return 0;
    }

    @Override
    public boolean drawsPixels() {
        return false;
    }

    @Override
    public Device open(DeviceOptions options) {
        Set<Capability> present = new HashSet<>(capabilities.present());
        present.removeAll(options.hidden());
        Map<Format, Set<FormatSupport>> formats = new HashMap<>(capabilities.formats());
        if (!present.contains(Capability.COMPUTE)) {
            formats.replaceAll((format, uses) ->
                    uses.stream().filter(use -> use != FormatSupport.STORAGE).collect(Collectors.toSet()));
        }
        return new Recorder(
                new Capabilities(present, capabilities.limits(), formats), options.host(), journal, inventory);
    }
}

package dev.vestige.integration.pipeline;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.spi.ForwardingDevice;
import dev.vestige.rhi.testing.recording.Profiles;

/** A real device that owns up to no more than the least that any has: no fetch, and no float targets. */
final class FloorDevice extends ForwardingDevice {
    FloorDevice(Device device) {
        super(device);
    }

    @Override
    public Capabilities capabilities() {
        return Profiles.FLOOR;
    }
}

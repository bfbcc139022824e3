package dev.vestige.rhi;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.internal.counting.CountingDevice;
import dev.vestige.rhi.internal.filter.FilteringDevice;
import dev.vestige.rhi.internal.garbage.GarbageDevice;
import dev.vestige.rhi.internal.validation.ValidatingDevice;
import dev.vestige.rhi.spi.Backend;

/** The decorators between a program and its backend. */
final class Layers {
    private Layers() {}

    /** Opens a device and wraps it, innermost layer first. */
    static Device around(Backend backend, DeviceOptions options) {
        Device device = backend.open(options);
        if (options.validation() != Validation.ESSENTIAL && backend.drawsPixels()) {
            device = new GarbageDevice(device);
        }
        device = new CountingDevice(device);
        if (options.stateFilter()) {
            device = new FilteringDevice(device);
        }
        return new ValidatingDevice(device, options.validation());
    }
}

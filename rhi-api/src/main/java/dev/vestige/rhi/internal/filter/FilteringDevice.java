package dev.vestige.rhi.internal.filter;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.spi.ForwardingDevice;

/** Drops the {@code set} commands that change nothing, and counts them. */
public final class FilteringDevice extends ForwardingDevice {
    private final FilteringCommands commands;

    public FilteringDevice(Device next) {
        super(next);
        commands = new FilteringCommands(next.commands(), next.capabilities().limit(Limit.VERTEX_ATTRIBUTES));
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public long count(Counter counter) {
        return counter == Counter.STATE_CALLS_FILTERED ? commands.dropped() : next.count(counter);
    }
}

package dev.vestige.rhi.internal.counting;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.spi.ForwardingDevice;

/** Counts the passes, draws, uploads and state calls that reach a backend. */
public final class CountingDevice extends ForwardingDevice {
    private final CountingCommands commands;

    public CountingDevice(Device next) {
        super(next);
        commands = new CountingCommands(next.commands());
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public long count(Counter counter) {
        return switch (counter) {
            case PASSES -> commands.passes;
            case DRAWS -> commands.draws;
            case TRIANGLES -> commands.triangles;
            case UPLOADED_BYTES -> commands.uploadedBytes;
            case STATE_CALLS -> commands.stateCalls;
            case STATE_CALLS_FILTERED, RESIDENT_BYTES -> 0;
            case DRIVER_CALLS, DRIVER_CALLS_FILTERED -> next.count(counter);
        };
    }
}

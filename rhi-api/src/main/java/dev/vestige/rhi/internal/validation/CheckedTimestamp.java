package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.Timestamp;

/** A timestamp, which may submit when it is asked for. */
final class CheckedTimestamp extends Checked<Timestamp, String> implements Timestamp {
    private static final String KIND = "timestamp";

    private final ValidatingCommands commands;
    private boolean written;

    private CheckedTimestamp(Guard guard, Timestamp raw, String label, ValidatingCommands commands) {
        super(guard, raw, KIND, label, label);
        this.commands = commands;
    }

    static CheckedTimestamp create(Guard guard, Device backend, String label, ValidatingCommands commands) {
        Require.capability(guard.capabilities, Capability.TIMESTAMPS, Require.name(KIND, label));
        return new CheckedTimestamp(guard, backend.createTimestamp(label), label, commands);
    }

    void noteWritten() {
        written = true;
    }

    @Override
    public boolean isReady() {
        commands.admitSubmit("Timestamp.isReady");
        requireOpen();
        try {
            return written && raw.isReady();
        } catch (DeviceLostException e) {
            throw guard.lose(e);
        }
    }

    @Override
    public long awaitNanos() {
        commands.admitSubmit("Timestamp.awaitNanos");
        requireOpen();
        Require.that(written, Rule.TIMESTAMP_UNWRITTEN, this, "was never written, so the wait would not end");
        try {
            return raw.awaitNanos();
        } catch (DeviceLostException e) {
            throw guard.lose(e);
        }
    }
}

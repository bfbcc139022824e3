package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Resource;

/**
 * A resource as its user holds it, around the backend's own.
 *
 * @param <R> the kind of resource
 * @param <D> what it was made from
 */
abstract class Checked<R extends Resource, D> implements Resource {
    final Guard guard;
    final R raw;
    private final String kind;
    private final String label;
    private final D descriptor;
    private boolean closed;

    Checked(Guard guard, R raw, String kind, String label, D descriptor) {
        this.guard = guard;
        this.raw = raw;
        this.kind = kind;
        this.label = label;
        this.descriptor = descriptor;
    }

    public final D descriptor() {
        return descriptor;
    }

    @Override
    public final String label() {
        return label;
    }

    /** The memory that its descriptor asks for. */
    long bytes() {
        return 0;
    }

    final void requireOpen() {
        if (closed) {
            throw Require.broken(Rule.USE_AFTER_CLOSE, this, "used after it was closed");
        }
    }

    final void requireOpen(Checked<?, ?> part) {
        if (part.closed) {
            throw Require.broken(Rule.USE_AFTER_CLOSE, this, "holds " + part + ", which was closed");
        }
    }

    @Override
    public final void close() {
        if (!closed && guard.isAlive()) {
            guard.requireOwner(this);
            closed = true;
            guard.release(this);
        }
    }

    @Override
    public final String toString() {
        return Require.name(kind, label);
    }
}

package dev.vestige.rhi.gl.core.internal.context;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_GUILTY_CONTEXT_RESET;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NO_ERROR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TIMEOUT_EXPIRED;

import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.host.HostState;
import dev.vestige.rhi.gl.core.internal.state.StateCache;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.surface.GlContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An open context with its functions and state cache: what every part of a device works through. */
public final class Session {
    private static final ThreadLocal<@Nullable Session> CURRENT = new ThreadLocal<>();
    private static final long WAIT_NANOS = 1_000_000_000;

    private final GlContext context;
    private final Gl gl;
    private final Features features;
    private final StateCache state;
    private final DriverMessages messages;
    private final @Nullable HostState host;
    /** In a host's context, which outlives the device: all that is still to be deleted. */
    private final Set<Resource> owned = new HashSet<>();

    private int turns;
    private boolean ready;
    private @Nullable String loss;

    /** Takes over the current context, or, given a host's saved state, is in its first turn there. */
    public Session(
            GlContext context,
            Gl gl,
            Features features,
            StateCache state,
            boolean validating,
            @Nullable HostState host) {
        this.context = context;
        this.gl = gl;
        this.features = features;
        this.state = state;
        messages = new DriverMessages(gl, features, validating, host != null);
        this.host = host;
        if (host == null) {
            CURRENT.set(this);
        } else {
            turns = 1;
            messages.ignoreErrors();
        }
        ready = true;
    }

    /** Lets go of this thread's context, which its device takes up again at its next call. */
    static void suspendCurrent() {
        Session current = CURRENT.get();
        if (current != null) {
            current.ready = false;
            current.gl.detach();
            current.context.release();
            CURRENT.remove();
        }
    }

    /**
     * The functions, once the context is current. Every way into the device starts here, since a thread may drive several.
     *
     * @throws DeviceLostException if the context is lost
     */
    public Gl enter() {
        if (!ready) {
            resume();
        }
        return gl;
    }

    private void resume() {
        if (loss != null) {
            throw new DeviceLostException(loss);
        }
        if (host != null) {
            throw new IllegalStateException(
                    "a device in a host's context works only between HostedDevice.begin() and end()");
        }
        suspendCurrent();
        context.makeCurrent();
        gl.attach();
        CURRENT.set(this);
        ready = true;
    }

    /** Takes a host's context until {@link #endTurn}. Turns nest, and mean nothing in a context of the device's own. */
    public void beginTurn() {
        if (host != null && turns++ == 0) {
            gl.attach();
            host.save();
            messages.ignoreErrors();
            state.forget();
            ready = loss == null;
        }
    }

    public void endTurn() {
        if (host != null && --turns == 0) {
            ready = false;
            messages.collect();
            host.restore();
            messages.ignoreErrors();
            gl.detach();
        }
    }

    /** Notes a new resource. */
    public void own(Resource resource) {
        if (host != null) {
            enter();
            owned.add(resource);
        }
    }

    /** Tells whether a resource that is being closed has anything to delete now. */
    public boolean disown(Resource resource) {
        return loss == null && (host == null || owned.remove(resource));
    }

    public Features features() {
        return features;
    }

    public StateCache state() {
        return state;
    }

    public DriverMessages messages() {
        return messages;
    }

    public void lose(String cause) {
        loss = cause;
        ready = false;
    }

    /** Throws if the context was reset, has run out of memory or, under validation, was misused since the last check. */
    public void check() {
        checkReset();
        messages.throwIfAny();
    }

    /** Throws if the driver refused the allocation since {@link DriverMessages#collect}. */
    public void checkAllocation(String what) {
        if (messages.discard()) {
            throw failure(what);
        }
    }

    /** What to throw when the driver has refused memory, unless a reset is the cause: that is thrown from here. */
    public OutOfDeviceMemoryException failure(String what) {
        messages.discard();
        checkReset();
        return new OutOfDeviceMemoryException("the device has no room for " + what);
    }

    public void checkReset() {
        int status = enter().resetStatus();
        if (status != GL_NO_ERROR) {
            String cause =
                    "the GPU was reset" + (status == GL_GUILTY_CONTEXT_RESET ? " by this device's commands" : "");
            lose(cause);
            throw new DeviceLostException(cause);
        }
    }

    /** Whether the GPU has passed a fence. */
    public boolean hasPassed(long fence) {
        return hasPassed(fence, 0);
    }

    public void await(long fence) {
        while (!hasPassed(fence, WAIT_NANOS)) {
            checkReset();
        }
    }

    private boolean hasPassed(long fence, long timeoutNanos) {
        return enter().clientWaitSync(fence, timeoutNanos) != GL_TIMEOUT_EXPIRED;
    }

    public boolean isHosted() {
        return host != null;
    }

    /** Deletes every resource from a host's context, in a turn. A loss may have been simulated, and a real one ignores this. */
    public void deleteOwned(Runnable deleteTheRest) {
        String cause = loss;
        loss = null;
        ready = true;
        for (Resource resource : List.copyOf(owned)) resource.close();
        deleteTheRest.run();
        state.vertices().delete();
        if (cause != null) lose(cause);
    }

    /** Destroys the context, and with it every object, unless it is a host's. */
    public void close() {
        try {
            if (loss == null) {
                enter().finish();
                messages.throwIfAny();
            }
        } finally {
            lose("the device is closed");
            // A window system makes a context current to destroy its window.
            if (host == null) suspendCurrent();
            context.close();
        }
    }
}

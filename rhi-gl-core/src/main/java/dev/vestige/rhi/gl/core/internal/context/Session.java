package dev.vestige.rhi.gl.core.internal.context;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_GUILTY_CONTEXT_RESET;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NO_ERROR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TIMEOUT_EXPIRED;

import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.state.StateCache;
import dev.vestige.rhi.surface.GlContext;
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
    private boolean ready;
    private @Nullable String loss;

    /** Takes over the current context. */
    public Session(GlContext context, Gl gl, Features features, StateCache state, boolean validating) {
        this.context = context;
        this.gl = gl;
        this.features = features;
        this.state = state;
        messages = new DriverMessages(gl, features, validating);
        CURRENT.set(this);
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
        suspendCurrent();
        context.makeCurrent();
        gl.attach();
        CURRENT.set(this);
        ready = true;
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

    public boolean isLost() {
        return loss != null;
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

    /** Destroys the context, and with it every object. */
    public void close() {
        try {
            if (loss == null) {
                enter().finish();
                messages.throwIfAny();
            }
        } finally {
            lose("the device is closed");
            // A window system makes a context current to destroy its window.
            suspendCurrent();
            context.close();
        }
    }
}

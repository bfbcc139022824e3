package dev.vestige.rhi;

import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.spi.HostContext;
import dev.vestige.rhi.surface.GlContext;
import java.util.Objects;
import java.util.function.ToLongFunction;

/**
 * A device inside another program's OpenGL or OpenGL ES context. The two take turns: the device is used between {@link
 * #begin} and {@link #end}, and the host makes its own GL calls outside them. The host may leave any state, and finds it
 * as it was. Opening and closing, of the device and of its resources, need no turn.
 *
 * <p>The device's surface is the draw framebuffer and the viewport that the host had set at {@code begin}. Presenting
 * lays a picture over what is there, by the picture's alpha, and swaps nothing.
 *
 * <p>Every call needs the context to be current on the thread that opened the device.
 */
public final class HostedDevice implements AutoCloseable {
    private final Device device;
    private final HostContext.Guest guest;
    private final Thread thread = Thread.currentThread();
    private boolean inTurn;
    private boolean closed;

    private HostedDevice(Device device, HostContext.Guest guest) {
        this.device = device;
        this.guest = guest;
    }

    /** Opens a device in the current context with the default options, as {@link #open(GlContext.Api, ToLongFunction, DeviceOptions)} does. */
    public static HostedDevice open(GlContext.Api api, ToLongFunction<String> functions) {
        return open(api, functions, DeviceOptions.DEFAULT);
    }

    /**
     * Opens a device in the current context. The caller closes it, before the context is destroyed.
     *
     * @param api the kind of context, which chooses the backend
     * @param functions gives the address of a GL function, or 0: {@code GLFW::glfwGetProcAddress}, for example
     * @param options how to open it; their backend and host are ignored
     * @throws BackendUnavailableException if no context is current, it is of another kind or too old, or the backend is absent
     */
    public static HostedDevice open(GlContext.Api api, ToLongFunction<String> functions, DeviceOptions options) {
        LentContext context = new LentContext(Objects.requireNonNull(functions, "functions"));
        String backend =
                switch (api) {
                    case OPENGL -> "gl";
                    case OPENGL_ES -> "gles";
                };
        Device device = Rhi.open(options.withBackend(backend).withHost(context));
        return new HostedDevice(device, context.guest());
    }

    /** The device: always the same object. */
    public Device device() {
        return device;
    }

    /**
     * Starts the device's turn. GL errors that the host has not read are dropped. It allocates nothing.
     *
     * @throws IllegalStateException if a turn is under way, or this is closed
     */
    public void begin() {
        requireThread();
        if (closed) throw new IllegalStateException("the hosted device is closed");
        if (inTurn) throw new IllegalStateException("begin() was called twice with no end()");
        guest.begin();
        inTurn = true;
    }

    /**
     * Ends the device's turn, and puts the host's state back. It works on a lost device too.
     *
     * @throws IllegalStateException if no turn is under way
     */
    public void end() {
        requireThread();
        if (!inTurn) throw new IllegalStateException("end() was called with no begin()");
        inTurn = false;
        guest.end();
    }

    /** Closes the device, deletes all that it made in the context, and ends any turn. Closing twice does nothing. */
    @Override
    public void close() {
        if (closed) return;
        if (!inTurn) begin();
        requireThread();
        closed = true;
        try {
            device.close();
        } finally {
            end();
        }
    }

    private void requireThread() {
        if (!thread.equals(Thread.currentThread())) {
            throw new IllegalStateException("the hosted device belongs to thread '" + thread.getName() + "', not '"
                    + Thread.currentThread().getName() + "'");
        }
    }
}

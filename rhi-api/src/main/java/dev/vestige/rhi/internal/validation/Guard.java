package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a device's checks share: who may call it, whether it is alive, and which of its resources are open. */
final class Guard {
    static final String DEVICE = "the device";

    private static final int MOST_LEAKS_NAMED = 20;

    final Capabilities capabilities;
    /** Whether the costly rules are checked too. */
    final boolean full;

    private final Thread owner = Thread.currentThread();
    private final Set<Checked<?, ?>> open = new LinkedHashSet<>();
    private final List<Resource> closedInPass = new ArrayList<>();
    private final Map<Object, Object> layouts = new HashMap<>();
    /** The owner while the device is alive, and then null, so that one comparison admits a call. */
    private @Nullable Thread admitted = owner;

    private @Nullable String lossReason;
    private boolean closed;
    private boolean inPass;
    private long closures;
    private long residentBytes;

    Guard(Capabilities capabilities, boolean full) {
        this.capabilities = capabilities;
        this.full = full;
    }

    /** Lets a call in if it comes from the right thread and the device is alive. */
    void admit() {
        if (Thread.currentThread() != admitted) {
            throw refusal();
        }
    }

    private RuntimeException refusal() {
        requireOwner(DEVICE);
        return lossReason != null
                ? new DeviceLostException(lossReason)
                : Require.broken(Rule.USE_AFTER_CLOSE, DEVICE, "used after it was closed");
    }

    void requireOwner(Object subject) {
        if (Thread.currentThread() != owner) {
            throw Require.broken(
                    Rule.WRONG_THREAD,
                    subject,
                    "used on thread '" + Thread.currentThread().getName() + "', but opened on '" + owner.getName()
                            + "'");
        }
    }

    /** The resource, if it is this device's and open. The caller casts it to the wrapper of its type. */
    Checked<?, ?> own(@Nullable Resource resource) {
        if (resource instanceof Checked<?, ?> checked && checked.guard == this) {
            checked.requireOpen();
            return checked;
        }
        throw Require.broken(
                Rule.WRONG_DEVICE,
                Objects.requireNonNull(resource, "resource"),
                "was not made by this device; a resource works only on its own");
    }

    /** The one instance of a layout, so that draws compare layouts by identity. */
    Object intern(Object layout) {
        Object known = layouts.putIfAbsent(layout, layout);
        return known == null ? layout : known;
    }

    <C extends Checked<?, ?>> C track(C resource) {
        open.add(resource);
        residentBytes += resource.bytes();
        return resource;
    }

    void release(Checked<?, ?> resource) {
        open.remove(resource);
        residentBytes -= resource.bytes();
        closures++;
        if (inPass) {
            closedInPass.add(resource.raw);
        } else {
            resource.raw.close();
        }
    }

    long residentBytes() {
        return residentBytes;
    }

    /** How many resources have been closed. What was found open stays so until this changes. */
    long closures() {
        return closures;
    }

    void passBegan() {
        inPass = true;
    }

    void passEnded() {
        inPass = false;
        while (!closedInPass.isEmpty()) {
            closedInPass.remove(closedInPass.size() - 1).close();
        }
    }

    boolean isAlive() {
        return admitted != null;
    }

    boolean isClosed() {
        return closed;
    }

    /** Refuses every later call, and hands the exception back to be thrown. */
    DeviceLostException lose(DeviceLostException loss) {
        admitted = null;
        lossReason = String.valueOf(loss.getMessage());
        return loss;
    }

    /** Refuses every later call, and describes the resources that were left open, if they are the caller's fault. */
    @Nullable
    String close() {
        String leaks = isAlive() && !open.isEmpty() ? describeOpen() : null;
        admitted = null;
        closed = true;
        open.clear();
        return leaks;
    }

    private String describeOpen() {
        List<Checked<?, ?>> named = new ArrayList<>(open).subList(0, Math.min(open.size(), MOST_LEAKS_NAMED));
        return DEVICE + " was closed with " + open.size() + " of its resources still open: " + named
                + (named.size() < open.size() ? " and more" : "");
    }
}

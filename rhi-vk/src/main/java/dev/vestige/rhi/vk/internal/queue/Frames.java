package dev.vestige.rhi.vk.internal.queue;

import dev.vestige.rhi.vk.internal.driver.Gpu;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * A ring of submissions: one is being recorded and the others may be in flight. Each has a serial number, counted from 1, by
 * which others ask whether the GPU is done with it.
 */
public final class Frames implements AutoCloseable {
    /** A presented picture takes two submissions, so this lets the CPU run up to two pictures ahead of the GPU. */
    public static final int RING = 4;

    private final Gpu gpu;
    private final List<Frame> ring = new ArrayList<>();
    private final Set<VulkanResource> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private final VkSubmitInfo plain = VkSubmitInfo.create().sType$Default();
    private Runnable afterRetiring = () -> {};
    private Frame current;
    private long recording = 1;
    private long retired;

    public Frames(Gpu gpu) {
        this.gpu = gpu;
        try {
            while (ring.size() < RING) {
                ring.add(new Frame(gpu));
            }
        } catch (RuntimeException e) {
            ring.forEach(Frame::close);
            throw e;
        }
        current = frame(recording);
    }

    public Gpu gpu() {
        return gpu;
    }

    /** Where commands are recorded now. */
    public VkCommandBuffer commands() {
        return current.commands();
    }

    /** Commands that run before {@link #commands}, and so may be recorded during a pass. */
    public VkCommandBuffer setup() {
        return current.setup();
    }

    /** The serial of the submission that is being recorded. */
    public long recording() {
        return recording;
    }

    /** The latest serial that has been waited for. It follows from the calls made, not from the GPU's speed. */
    public long retired() {
        return retired;
    }

    /** Sets what runs each time that {@link #retired} has moved on. */
    public void afterRetiring(Runnable action) {
        afterRetiring = action;
    }

    /** Takes note of a new resource, to destroy it with the device if it is never closed. */
    public <T extends VulkanResource> T adopt(T resource) {
        open.add(resource);
        return resource;
    }

    void release(VulkanResource resource) {
        if (open.remove(resource)) {
            current.destroyWhenDone(resource);
        }
    }

    public void submit() {
        if (!current.isEmpty()) {
            submit(plain);
        }
        report();
    }

    /** Submits with the semaphores of this submission. The caller goes on to {@link #report}. */
    public void submit(VkSubmitInfo submission) {
        gpu.checkAlive();
        current.submit(submission);
        recording++;
        retireUpTo(recording - RING);
        current = frame(recording);
    }

    /** Whether {@link #await} would return at once. */
    public boolean isDone(long serial) {
        submitUpTo(serial);
        return serial <= retired || frame(serial).isDone();
    }

    public void await(long serial) {
        submitUpTo(serial);
        retireUpTo(serial);
        report();
    }

    /** Waits for all that has been submitted, which frees what was closed before then. It may be called during a pass. */
    public void awaitSubmitted() {
        retireUpTo(recording - 1);
    }

    /** Throws if the device is lost, or if the validation layer has found errors. */
    public void report() {
        gpu.checkAlive();
        gpu.instance().throwErrors();
    }

    private void submitUpTo(long serial) {
        gpu.checkAlive();
        if (serial == recording) {
            submit();
        }
    }

    private void retireUpTo(long serial) {
        while (retired < serial) {
            frame(retired + 1).retire();
            retired++;
            afterRetiring.run();
        }
    }

    private Frame frame(long serial) {
        return ring.get((int) (serial % RING));
    }

    /** Destroys every resource, open or closed. The GPU must be idle. */
    public void destroyResources() {
        ring.forEach(Frame::destroyClosed);
        open.forEach(VulkanResource::destroy);
        open.clear();
    }

    /** Drops the commands that were not submitted. */
    @Override
    public void close() {
        ring.forEach(Frame::close);
    }
}

package dev.vestige.rhi.gl.core.internal.context;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEBUG_OUTPUT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEBUG_OUTPUT_SYNCHRONOUS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEBUG_TYPE_ERROR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DONT_CARE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_NO_ERROR;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_OUT_OF_MEMORY;

import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** What the driver is told for debuggers, and what it says back. Its log is polled, so no callback crosses into Java. */
public final class DriverMessages {
    /** At three bytes each, this fits the 256 bytes that every driver allows. */
    private static final int LABEL_CHARS = 85;

    /** Every driver has room for 64 groups, of which the first is its own. */
    private static final int MAX_GROUPS = 63;

    /** GL keeps a flag for each kind of error, and a lost context may never stop reporting. */
    private static final int MAX_ERRORS = 8;

    private final Gl gl;
    private final boolean labelling;
    private final boolean validating;
    private final boolean logging;
    private final List<String> complaints = new ArrayList<>();
    private final ByteBuffer groupLabel = BufferUtils.createByteBuffer(3 * LABEL_CHARS);
    private final long groupLabelAddress = MemoryUtil.memAddress(groupLabel);
    private boolean outOfMemory;
    private int groups;

    DriverMessages(Gl gl, Features features, boolean validating, boolean hosted) {
        this.gl = gl;
        this.validating = validating;
        labelling = features.debug();
        // A host's log is its own to set up and to read.
        logging = validating && labelling && !hosted;
        if (logging) {
            gl.enable(GL_DEBUG_OUTPUT);
            gl.enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
            gl.debugMessageControl(GL_DONT_CARE, false);
            gl.debugMessageControl(GL_DEBUG_TYPE_ERROR, true);
            gl.debugMessageControl(GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR, true);
        }
    }

    public void label(int kind, int name, String label) {
        if (labelling) {
            gl.objectLabel(kind, name, shorten(label));
        }
    }

    public void pushGroup(String label) {
        if (labelling && groups++ < MAX_GROUPS) {
            gl.pushDebugGroup(MemoryUtil.memUTF8(shorten(label), false, groupLabel), groupLabelAddress);
        }
    }

    public void popGroup() {
        if (labelling && --groups < MAX_GROUPS) {
            gl.popDebugGroup();
        }
    }

    private static String shorten(String label) {
        if (label.length() <= LABEL_CHARS) {
            return label;
        }
        return label.substring(0, LABEL_CHARS - (Character.isHighSurrogate(label.charAt(LABEL_CHARS - 1)) ? 1 : 0));
    }

    /** Keeps what the driver has said so far, before a call whose failure is expected and reported in another way. */
    public void collect() {
        for (String message = nextMessage(); message != null; message = nextMessage()) {
            complaints.add(message);
        }
        int error;
        for (int i = 0; i < MAX_ERRORS && (error = gl.getError()) != GL_NO_ERROR; i++) {
            outOfMemory |= error == GL_OUT_OF_MEMORY;
            if (validating && complaints.isEmpty()) {
                complaints.add("GL error 0x" + Integer.toHexString(error));
            }
        }
    }

    /** Forgets what the driver has said since {@link #collect}, and tells whether there was an error. */
    public boolean discard() {
        boolean failed = gl.getError() != GL_NO_ERROR;
        int kept = complaints.size();
        collect();
        complaints.subList(kept, complaints.size()).clear();
        return failed;
    }

    /** Drops errors that are not the device's. */
    void ignoreErrors() {
        int errors = 0;
        while (errors < MAX_ERRORS && gl.getError() != GL_NO_ERROR) errors++;
    }

    void throwIfAny() {
        collect();
        if (outOfMemory || !complaints.isEmpty()) {
            RuntimeException failure = outOfMemory
                    ? new OutOfDeviceMemoryException("the driver ran out of memory while it took the commands")
                    : new ValidationException(Rule.DRIVER_MESSAGE, String.join("\n", complaints));
            outOfMemory = false;
            complaints.clear();
            throw failure;
        }
    }

    private @Nullable String nextMessage() {
        int length = logging ? gl.getInteger(GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH) : 0;
        if (length == 0) {
            return null;
        }
        ByteBuffer text = BufferUtils.createByteBuffer(length);
        gl.takeDebugMessage(length, MemoryUtil.memAddress(text));
        return MemoryUtil.memUTF8(text, length - 1);
    }
}

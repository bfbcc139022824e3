package dev.vestige.rhi.device;

/** What validation checks. A rule holds at every level of {@link Validation}, unless it says otherwise. */
public enum Rule {
    /** A closed resource or device was used, directly or through a bind group or a pass. */
    USE_AFTER_CLOSE,
    /** A call came from another thread than the one that opened the device. */
    WRONG_THREAD,
    /** A resource was not made by this device. */
    WRONG_DEVICE,
    /** The device was closed with resources still open. It does close; essential validation only logs them. */
    RESOURCE_LEAK,

    /** A number is beyond one of the device's {@link Limit}s. */
    LIMIT_EXCEEDED,
    /** The call needs a {@link Capability} that the device lacks. */
    MISSING_CAPABILITY,
    /** The device does not do this with this format. */
    UNSUPPORTED_FORMAT,
    /** A resource was used in a way that its descriptor does not list. */
    MISSING_USAGE,
    /** A size, count or other number is outside the range that every device has for it. */
    VALUE_RANGE,
    /** An offset, stride or size is not a multiple of what it must be. */
    ALIGNMENT,

    /** A texture's sides or layers do not fit its shape. */
    TEXTURE_SHAPE,
    /** A texture's usages contradict each other, its shape or its sample count. */
    TEXTURE_USAGE,
    /** A sample count is not 1 or a power of two from 4, or differs within a subpass. */
    SAMPLE_COUNT,
    /** A binding holds the wrong kind of thing for its type, or a layout has a type that it cannot have. */
    BINDING_TYPE,
    /** A pass's attachments differ in size, repeat, or are memoryless and yet loaded or stored. */
    PASS_ATTACHMENTS,
    /** A subpass names an attachment that cannot play that part, or no subpass names an attachment. */
    SUBPASS_ROLES,
    /** Vertex attributes share a location or overrun their element. */
    VERTEX_LAYOUT,
    /** A pipeline writes the depth or stencil of an attachment that its subpass reads as an input. */
    READ_ONLY_DEPTH,

    /** A range of bytes is not inside its buffer. */
    BUFFER_RANGE,
    /** A region, level or layer is not inside its texture. */
    TEXTURE_RANGE,
    /** The bytes for a region are not exactly its size. */
    DATA_SIZE,
    /** A texture cannot be written, read, copied or shown: it is memoryless, multisampled or of the wrong format. */
    NOT_TRANSFERABLE,
    /** A copy's two sides are one resource, or differ in format or size. */
    COPY_MISMATCH,

    /** A command that belongs inside a pass came outside one. */
    OUTSIDE_PASS,
    /** A call that belongs outside a pass came inside one. */
    INSIDE_PASS,
    /** A pass ended before its last subpass, or moved beyond it. */
    SUBPASS_ORDER,
    /** A debug label was not closed where it was opened. */
    UNBALANCED_LABEL,
    /** A viewport or scissor is not inside the attachments. */
    RECTANGLE_RANGE,
    /** A pipeline was made for another pass layout or subpass. */
    PASS_MISMATCH,
    /** A bind group's layout is not the one that the pipeline declares. */
    LAYOUT_MISMATCH,
    /** A bind group holds an input attachment that the subpass does not list. */
    INPUT_MISMATCH,
    /** A draw or dispatch lacks its pipeline, a bind group or a buffer. */
    NOT_SET,
    /** A draw's vertices, instances or indices run past the end of their buffer. */
    DRAW_RANGE,
    /** A timestamp was waited for that was never written. */
    TIMESTAMP_UNWRITTEN,

    /** An index names a vertex beyond the vertex buffers. Full validation only. */
    INDEX_RANGE,
    /** Fewer push constants were set than the pipeline declares. Full validation only. */
    PUSH_CONSTANTS_UNSET,
    /** A texture is sampled by the pass or dispatch that writes it. Full validation only. */
    FEEDBACK_LOOP,
    /** Discarded contents are read. Within one pass this is always checked; across passes, by full validation only. */
    READ_DISCARDED,
    /** Vulkan's layers or GL's debug output reported an error. This one is thrown after the call that caused it. */
    DRIVER_MESSAGE
}

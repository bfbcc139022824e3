package dev.vestige.rhi.device;

/** A number that differs between devices, with the floor that a portable program keeps to. */
public enum Limit {
    /** The longest side of a flat or array texture. */
    TEXTURE_SIZE(2048),
    /** The side of a cube texture. */
    CUBE_SIZE(2048),
    /** The longest side of a volume texture. */
    VOLUME_SIZE(256),
    /** Layers in an array texture. */
    ARRAY_LAYERS(256),
    /** Samples in an attachment. */
    SAMPLES(4),
    /** Taps of anisotropic filtering. */
    ANISOTROPY(1),
    /** Colour attachments, and also inputs, of a subpass. */
    COLOR_ATTACHMENTS(4),
    /** Vertex attributes, and also vertex buffers, of a pipeline. */
    VERTEX_ATTRIBUTES(16),
    /** Bytes in one element of a vertex buffer. */
    VERTEX_STRIDE(2048),
    /** Bind groups of a pipeline, on every device. */
    BIND_GROUPS(4),
    /** Bytes of push constants, on every device. */
    PUSH_CONSTANT_BYTES(128),
    /** Sampled textures and input attachments of a pipeline. */
    SAMPLERS(16),
    /** Uniform blocks of a pipeline. */
    UNIFORM_BUFFERS(11),
    /** Bytes in a uniform block. */
    UNIFORM_BLOCK_BYTES(16384),
    /** What the offset of a uniform or storage block must be a multiple of. Here smaller is better. */
    UNIFORM_ALIGNMENT(256),
    /** Storage blocks of a pipeline, where there is compute. */
    STORAGE_BUFFERS(4),
    /** Storage textures of a pipeline, where there is compute. */
    STORAGE_TEXTURES(4),
    /** Work groups along one axis of a dispatch, where there is compute. */
    WORK_GROUPS(65535);

    private final int floor;

    Limit(int floor) {
        this.floor = floor;
    }

    /** The value that OpenGL 4.1, OpenGL ES 3.0 and Vulkan 1.1 all allow. */
    public int floor() {
        return floor;
    }
}

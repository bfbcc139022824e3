package dev.vestige.rhi.resource;

/** How a texture stores a texel. Channels lie in memory in the order of the name; packed ones start at the lowest bit. */
public enum Format {
    /** One channel from 0 to 1. */
    R8(1, 1),
    /** Two channels from 0 to 1. */
    RG8(2, 2),
    /** Four channels from 0 to 1. */
    RGBA8(4, 4),
    /** Colour stored sRGB-encoded; shaders read, write and blend it as linear. */
    RGBA8_SRGB(4, 4),
    /** Ten bits of each colour and two of alpha, from 0 to 1. */
    RGB10A2(4, 4),
    /** Three small unsigned floats. */
    RG11B10F(4, 3),
    /** One half float. */
    R16F(2, 1),
    /** Two half floats. */
    RG16F(4, 2),
    /** Four half floats. */
    RGBA16F(8, 4),
    /** One float. */
    R32F(4, 1),
    /** Two floats. */
    RG32F(8, 2),
    /** Four floats. */
    RGBA32F(16, 4),
    /** One unsigned integer; never filtered or blended. */
    R32_UINT(4, 1),
    /** Depth in 16 bits. */
    DEPTH16(2, 1),
    /** Depth as a float. */
    DEPTH32F(4, 1),
    /** Depth in at least 24 bits, and 8 bits of stencil. */
    DEPTH24_STENCIL8(4, 1),
    /** {@link #RGBA8} compressed as BC7, which desktop GPUs have. */
    BC7(1, 4),
    /** {@link #RGBA8_SRGB} compressed as BC7. */
    BC7_SRGB(1, 4),
    /** {@link #RGBA8} compressed as ASTC in blocks of 4x4, which most mobile GPUs have. */
    ASTC(1, 4),
    /** {@link #RGBA8_SRGB} compressed as ASTC in blocks of 4x4. */
    ASTC_SRGB(1, 4),
    /** {@link #RGBA8} compressed as ETC2 with EAC alpha, which all of OpenGL ES has. */
    ETC2(1, 4),
    /** {@link #RGBA8_SRGB} compressed as ETC2 with EAC alpha. */
    ETC2_SRGB(1, 4);

    /** Texels along each side of a compressed format's blocks. */
    public static final int BLOCK_SIDE = 4;

    private final int bytes;
    private final int channels;

    Format(int bytes, int channels) {
        this.bytes = bytes;
        this.channels = channels;
    }

    /** The size of a texel; in a compressed format, its share of a block. */
    public int bytes() {
        return bytes;
    }

    /** The size of a rectangle of texels, which a compressed format rounds up to whole blocks. */
    public long bytes(int width, int height) {
        long spare = isCompressed() ? BLOCK_SIDE - 1 : 0;
        return ((width + spare) & ~spare) * ((height + spare) & ~spare) * bytes;
    }

    /**
     * Whether texels are stored in blocks. Such a texture is flat, is only written and sampled, and exists only on a device
     * that can filter its format.
     */
    public boolean isCompressed() {
        return compareTo(BC7) >= 0;
    }

    /** How many values a shader reads from a texel. */
    public int channels() {
        return channels;
    }

    /** Whether this is a depth format. Those are only drawn to, sampled and copied between textures. */
    public boolean hasDepth() {
        return this == DEPTH16 || this == DEPTH32F || this == DEPTH24_STENCIL8;
    }

    /** Whether this format has stencil bits. */
    public boolean hasStencil() {
        return this == DEPTH24_STENCIL8;
    }
}

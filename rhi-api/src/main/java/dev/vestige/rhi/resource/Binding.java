package dev.vestige.rhi.resource;

import org.jspecify.annotations.Nullable;

/** What a bind group holds at one binding. */
public interface Binding {
    /** How a shader must declare it. */
    BindingType type();

    /** A whole buffer as a uniform block. */
    static Binding uniform(Buffer buffer) {
        return uniform(buffer, 0, buffer.descriptor().size());
    }

    /** A range of bytes as a uniform block; the offset is a multiple of the device's uniform alignment. */
    static Binding uniform(Buffer buffer, int offset, int size) {
        return new OfBuffer(BindingType.UNIFORM_BUFFER, buffer, offset, size);
    }

    /** A uniform block of {@code size} bytes that starts at the offset given when the group is set. */
    static Binding dynamicUniform(Buffer buffer, int size) {
        return new OfBuffer(BindingType.DYNAMIC_UNIFORM_BUFFER, buffer, 0, size);
    }

    /** A whole buffer as a storage block. */
    static Binding storage(Buffer buffer) {
        return new OfBuffer(
                BindingType.STORAGE_BUFFER, buffer, 0, buffer.descriptor().size());
    }

    /** Level 0 of a texture as a storage image. */
    static Binding storage(Texture texture) {
        return new OfTexture(BindingType.STORAGE_TEXTURE, texture, null);
    }

    /** A texture read through a sampler. */
    static Binding sampled(Texture texture, Sampler sampler) {
        return new OfTexture(BindingType.SAMPLED_TEXTURE, texture, sampler);
    }

    /** A flat, single-sample attachment of one level, which the subpass lists among its inputs. */
    static Binding input(Texture texture) {
        return new OfTexture(BindingType.INPUT_ATTACHMENT, texture, null);
    }

    /**
     * A range of a buffer.
     *
     * @param type one of the buffer types
     * @param buffer the buffer
     * @param offset the first byte
     * @param size how many bytes
     */
    record OfBuffer(BindingType type, Buffer buffer, int offset, int size) implements Binding {}

    /**
     * A texture.
     *
     * @param type one of the texture types
     * @param texture the texture
     * @param sampler how a sampled texture is read; null for the other types
     */
    record OfTexture(
            BindingType type, Texture texture, @Nullable Sampler sampler) implements Binding {}
}

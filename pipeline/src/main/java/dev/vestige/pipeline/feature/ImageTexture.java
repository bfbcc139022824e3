package dev.vestige.pipeline.feature;

import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.material.Sampling;

/** An image on the device, which stays there and follows edits until this is closed. */
public interface ImageTexture extends Resource {
    /** What a texture makes of an image's pixels. */
    enum Content {
        /** Linear values. */
        DATA,

        /** sRGB colour. */
        COLOR,

        /** Colour times alpha, which can be filtered without taking in the colour of transparent texels. */
        PREMULTIPLIED_COLOR
    }

    /** The texture, which the renderer owns. */
    Texture texture();

    /** The sampler that reads an image as a material's map asks. */
    static SamplerDescriptor sampler(Sampling sampling) {
        return new SamplerDescriptor(
                "map sampler " + sampling.hashCode(),
                SamplerDescriptor.Filter.valueOf(sampling.magFilter().name()),
                SamplerDescriptor.Filter.valueOf(sampling.minFilter().name()),
                SamplerDescriptor.MipFilter.valueOf(sampling.mipFilter().name()),
                wrap(sampling.wrapU()),
                wrap(sampling.wrapV()),
                SamplerDescriptor.Wrap.CLAMP,
                sampling.anisotropy(),
                null);
    }

    private static SamplerDescriptor.Wrap wrap(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> SamplerDescriptor.Wrap.REPEAT;
            case MIRRORED_REPEAT -> SamplerDescriptor.Wrap.MIRROR;
            case CLAMP_TO_EDGE -> SamplerDescriptor.Wrap.CLAMP;
        };
    }
}

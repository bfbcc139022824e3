package dev.vestige.pipeline.feature;

import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;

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
}

package dev.vestige.rhi.pass;

import dev.vestige.rhi.resource.Texture;

/**
 * One layer of one level of a texture, as a pass draws to it.
 *
 * @param texture the texture
 * @param mip the level
 * @param layer the array layer or cube face
 * @param load what it holds when the pass begins
 * @param store what becomes of it when the pass ends
 */
public record Attachment(Texture texture, int mip, int layer, Load load, Store store) {
    /** Level 0 and layer 0 of a texture. */
    public static Attachment of(Texture texture, Load load, Store store) {
        return new Attachment(texture, 0, 0, load, store);
    }

    /** A copy that draws to another level and layer. */
    public Attachment in(int mip, int layer) {
        return new Attachment(texture, mip, layer, load, store);
    }
}

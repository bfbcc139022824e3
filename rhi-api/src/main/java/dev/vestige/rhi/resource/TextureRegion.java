package dev.vestige.rhi.resource;

/**
 * A rectangle in one layer of one level of a texture. It is mutable, so that one instance serves every frame; a command
 * reads it during the call and keeps no reference.
 */
public final class TextureRegion {
    private int mip;
    private int layer;
    private int x;
    private int y;
    private int width;
    private int height;

    /** A rectangle of level 0 and layer 0, in texels from the top left. */
    public TextureRegion(int x, int y, int width, int height) {
        rectangle(x, y, width, height);
    }

    /** All of level 0 and layer 0. */
    public static TextureRegion of(Texture texture) {
        return of(texture, 0, 0);
    }

    /** All of one layer of one level. */
    public static TextureRegion of(Texture texture, int mip, int layer) {
        TextureDescriptor descriptor = texture.descriptor();
        return new TextureRegion(0, 0, descriptor.widthAt(mip), descriptor.heightAt(mip)).in(mip, layer);
    }

    /** Moves and resizes this region. */
    public TextureRegion rectangle(int x, int y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        return this;
    }

    /** Moves this region to another level and layer. */
    public TextureRegion in(int mip, int layer) {
        this.mip = mip;
        this.layer = layer;
        return this;
    }

    /** The level. */
    public int mip() {
        return mip;
    }

    /** The array layer, cube face or volume slice. */
    public int layer() {
        return layer;
    }

    /** The first column. */
    public int x() {
        return x;
    }

    /** The first row, from the top. */
    public int y() {
        return y;
    }

    /** How many columns. */
    public int width() {
        return width;
    }

    /** How many rows. */
    public int height() {
        return height;
    }

    @Override
    public String toString() {
        return width + "x" + height + " at (" + x + ", " + y + ") of level " + mip + ", layer " + layer;
    }
}

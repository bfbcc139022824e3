package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import org.jspecify.annotations.Nullable;

/** A texture, the rules of addressing one, and which of its images were discarded. */
final class CheckedTexture extends Checked<Texture, TextureDescriptor> implements Texture {
    private static final String KIND = "texture";

    /** For each layer of each level, the pass that discarded it. Only full validation fills this. */
    private final @Nullable CheckedPass[] discardedBy;

    private CheckedTexture(Guard guard, Texture raw, TextureDescriptor descriptor) {
        super(guard, raw, KIND, descriptor.label(), descriptor);
        boolean tracked = guard.full && descriptor.usages().contains(TextureUsage.ATTACHMENT);
        discardedBy = new CheckedPass[tracked ? descriptor.mipLevels() * descriptor.layers() : 0];
    }

    static CheckedTexture create(Guard guard, Device backend, TextureDescriptor descriptor) {
        TextureRules.check(guard.capabilities, Require.name(KIND, descriptor.label()), descriptor);
        return new CheckedTexture(guard, backend.createTexture(descriptor), descriptor);
    }

    @Override
    long bytes() {
        return descriptor().bytes();
    }

    static CheckedTexture of(Guard guard, Texture texture) {
        return (CheckedTexture) guard.own(texture);
    }

    Format format() {
        return descriptor().format();
    }

    boolean isMemoryless() {
        return descriptor().usages().contains(TextureUsage.MEMORYLESS);
    }

    void requireUsage(TextureUsage usage) {
        Require.usage(this, descriptor().usages(), usage);
    }

    void requireSupport(FormatSupport support) {
        Require.support(guard.capabilities, format(), support, this);
    }

    void requireTransferable() {
        Require.that(!isMemoryless(), Rule.NOT_TRANSFERABLE, this, "is memoryless, so it exists only inside a pass");
        Require.that(descriptor().samples() == 1, Rule.NOT_TRANSFERABLE, this, "is multisampled; resolve it first");
    }

    void requireColor() {
        Require.that(
                !format().hasDepth(),
                Rule.NOT_TRANSFERABLE,
                this,
                "holds depth, which is only drawn, sampled and copied");
    }

    void requireImage(int mip, int layer) {
        Require.between(
                Rule.TEXTURE_RANGE, this, "the level", mip, 0, descriptor().mipLevels() - 1);
        Require.between(
                Rule.TEXTURE_RANGE, this, "the layer", layer, 0, descriptor().layersAt(mip) - 1);
    }

    /** Checks that a region can be transferred, and gives its size in bytes. */
    long requireRegion(TextureRegion region) {
        requireTransferable();
        requireImage(region.mip(), region.layer());
        int width = descriptor().widthAt(region.mip());
        int height = descriptor().heightAt(region.mip());
        if (!Rectangles.fit(region.x(), region.y(), region.width(), region.height(), width, height)) {
            throw Require.broken(
                    Rule.TEXTURE_RANGE, this, region + " is not inside that level's " + width + "x" + height);
        }
        if (format().isCompressed()
                && !(isWholeBlocks(region.x(), region.width(), width)
                        && isWholeBlocks(region.y(), region.height(), height))) {
            throw Require.broken(Rule.TEXTURE_RANGE, this, region + " cuts through the 4x4 blocks of " + format());
        }
        return format().bytes(region.width(), region.height());
    }

    private static boolean isWholeBlocks(int start, int length, int side) {
        return start % Format.BLOCK_SIDE == 0 && (length % Format.BLOCK_SIDE == 0 || start + length == side);
    }

    /** Notes the pass that discarded an image, or with null that it has contents again. */
    void setDiscarded(int mip, int layer, @Nullable CheckedPass pass) {
        if (discardedBy.length > 0) {
            discardedBy[mip * descriptor().layers() + layer] = pass;
        }
    }

    void setLevelWritten(int mip) {
        for (int layer = 0; layer < descriptor().layers(); layer++) {
            setDiscarded(mip, layer, null);
        }
    }

    void requireKept(int mip, int layer) {
        CheckedPass pass =
                discardedBy.length == 0 ? null : discardedBy[mip * descriptor().layers() + layer];
        if (pass != null) {
            throw Require.broken(
                    Rule.READ_DISCARDED,
                    this,
                    "level " + mip + ", layer " + layer + " is read, but " + pass
                            + " discarded it; use Store.KEEP there");
        }
    }

    /** A shader may read only the images that were kept, so sampling is surely wrong only when none was. */
    void requireSomethingKept() {
        for (CheckedPass pass : discardedBy) {
            if (pass == null) {
                return;
            }
        }
        requireKept(0, 0);
    }
}

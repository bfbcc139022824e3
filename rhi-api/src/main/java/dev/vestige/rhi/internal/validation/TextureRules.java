package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.Objects;
import java.util.Set;

/** The rules of making a texture. */
final class TextureRules {
    private static final int CUBE_FACES = 6;

    private TextureRules() {}

    static void check(Capabilities device, String subject, TextureDescriptor texture) {
        Objects.requireNonNull(texture.format(), "format");
        Require.atLeast(subject, "the width", texture.width(), 1);
        Require.atLeast(subject, "the height", texture.height(), 1);
        Require.atLeast(subject, "the number of layers", texture.layers(), 1);
        checkShape(device, subject, texture);
        if (texture.format().isCompressed()) {
            Require.support(device, texture.format(), FormatSupport.FILTER, subject);
            Require.that(
                    texture.shape() == TextureShape.FLAT, Rule.TEXTURE_SHAPE, subject, "a compressed texture is flat");
        }
        int mostLevels = texture.withAllMipLevels().mipLevels();
        Require.between(Rule.VALUE_RANGE, subject, "the number of levels", texture.mipLevels(), 1, mostLevels);
        checkUsages(device, subject, texture);
        checkSamples(device, subject, texture.format(), texture.samples());
        if (texture.samples() > 1) {
            Require.that(
                    texture.shape() == TextureShape.FLAT && texture.mipLevels() == 1 && isOnlyDrawnTo(texture),
                    Rule.TEXTURE_USAGE,
                    subject,
                    "a multisampled texture is a flat attachment of one level, neither sampled nor storage");
        }
    }

    static void checkSamples(Capabilities device, String subject, Format format, int samples) {
        if (samples == 1) {
            return;
        }
        // Vulkan does not promise 2 samples, and lavapipe has none.
        if (samples < Limit.SAMPLES.floor() || Integer.bitCount(samples) != 1) {
            throw Require.broken(
                    Rule.SAMPLE_COUNT,
                    subject,
                    "has " + samples + " samples, but must have 1, or a power of two from 4");
        }
        Require.within(device, Limit.SAMPLES, subject, "the sample count", samples);
        Require.support(device, format, FormatSupport.MULTISAMPLE, subject);
    }

    private static void checkShape(Capabilities device, String subject, TextureDescriptor texture) {
        TextureShape shape = Objects.requireNonNull(texture.shape(), "shape");
        Limit side = Limit.TEXTURE_SIZE;
        if (shape == TextureShape.ARRAY) {
            Require.within(device, Limit.ARRAY_LAYERS, subject, "the layer count", texture.layers());
        } else if (shape == TextureShape.VOLUME) {
            side = Limit.VOLUME_SIZE;
            Require.within(device, side, subject, "the slice count", texture.layers());
            Require.that(!texture.format().hasDepth(), Rule.TEXTURE_SHAPE, subject, "a volume cannot hold depth");
        } else if (shape == TextureShape.CUBE) {
            side = Limit.CUBE_SIZE;
            requireShape(
                    texture.layers() == CUBE_FACES && texture.width() == texture.height(),
                    subject,
                    texture,
                    "a cube has 6 square layers");
        } else {
            requireShape(texture.layers() == 1, subject, texture, "a flat texture has 1 layer");
        }
        Require.within(device, side, subject, "width", texture.width());
        Require.within(device, side, subject, "height", texture.height());
    }

    private static void requireShape(boolean holds, String subject, TextureDescriptor texture, String rule) {
        if (!holds) {
            throw Require.broken(
                    Rule.TEXTURE_SHAPE,
                    subject,
                    "has " + texture.layers() + " layers of " + texture.width() + "x" + texture.height() + ", but "
                            + rule);
        }
    }

    private static void checkUsages(Capabilities device, String subject, TextureDescriptor texture) {
        if (texture.usages().contains(TextureUsage.MEMORYLESS)) {
            Require.that(isOnlyDrawnTo(texture), Rule.TEXTURE_USAGE, subject, "MEMORYLESS goes with ATTACHMENT alone");
        }
        if (texture.usages().contains(TextureUsage.ATTACHMENT)) {
            Require.that(
                    texture.shape() != TextureShape.VOLUME,
                    Rule.TEXTURE_USAGE,
                    subject,
                    "a volume is never an ATTACHMENT");
            Require.support(device, texture.format(), FormatSupport.RENDER, subject);
        }
        if (texture.usages().contains(TextureUsage.STORAGE)) {
            Require.capability(device, Capability.COMPUTE, subject);
            Require.support(device, texture.format(), FormatSupport.STORAGE, subject);
        }
    }

    private static boolean isOnlyDrawnTo(TextureDescriptor texture) {
        Set<TextureUsage> usages = texture.usages();
        return usages.contains(TextureUsage.ATTACHMENT)
                && !usages.contains(TextureUsage.SAMPLED)
                && !usages.contains(TextureUsage.STORAGE);
    }
}

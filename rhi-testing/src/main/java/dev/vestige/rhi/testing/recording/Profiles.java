package dev.vestige.rhi.testing.recording;

import static dev.vestige.rhi.device.FormatSupport.BLEND;
import static dev.vestige.rhi.device.FormatSupport.FILTER;
import static dev.vestige.rhi.device.FormatSupport.MULTISAMPLE;
import static dev.vestige.rhi.device.FormatSupport.RENDER;
import static dev.vestige.rhi.device.FormatSupport.STORAGE;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.Format;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Capabilities to give a {@link RecordingDevice}. Hide some with the device's options, or make your own. */
public final class Profiles {
    /** Every capability, every use of every format that some device has, and a desktop GPU's limits. */
    public static final Capabilities EVERYTHING = new Capabilities(
            EnumSet.allOf(Capability.class),
            Map.of(
                    Limit.TEXTURE_SIZE, 16384,
                    Limit.CUBE_SIZE, 16384,
                    Limit.VOLUME_SIZE, 2048,
                    Limit.ARRAY_LAYERS, 2048,
                    Limit.ANISOTROPY, 16,
                    Limit.COLOR_ATTACHMENTS, 8,
                    Limit.SAMPLERS, 32,
                    Limit.UNIFORM_BLOCK_BYTES, 65536,
                    Limit.UNIFORM_ALIGNMENT, 64),
            formats(Profiles::atBest));

    /** OpenGL ES 3.0 without extensions: no capability, no drawing to floats, and every limit at its floor. */
    public static final Capabilities FLOOR = new Capabilities(Set.of(), Map.of(), formats(Profiles::atTheFloor));

    private Profiles() {}

    private static Map<Format, Set<FormatSupport>> formats(Function<Format, Set<FormatSupport>> support) {
        return Arrays.stream(Format.values()).collect(Collectors.toMap(format -> format, support));
    }

    private static Set<FormatSupport> atBest(Format format) {
        return switch (format) {
            case R32_UINT -> Set.of(RENDER, STORAGE);
            case RGBA8_SRGB, DEPTH16, DEPTH32F, DEPTH24_STENCIL8 -> atTheFloor(format);
            case BC7, BC7_SRGB, ASTC, ASTC_SRGB, ETC2, ETC2_SRGB -> Set.of(FILTER);
            default -> EnumSet.allOf(FormatSupport.class);
        };
    }

    private static Set<FormatSupport> atTheFloor(Format format) {
        return switch (format) {
            case R8, RG8, RGBA8, RGBA8_SRGB, RGB10A2 -> Set.of(FILTER, RENDER, BLEND, MULTISAMPLE);
            case RG11B10F, R16F, RG16F, RGBA16F, ETC2, ETC2_SRGB -> Set.of(FILTER);
            case R32F, RG32F, RGBA32F, BC7, BC7_SRGB, ASTC, ASTC_SRGB -> Set.of();
            case R32_UINT -> Set.of(RENDER);
            case DEPTH16, DEPTH32F, DEPTH24_STENCIL8 -> Set.of(FILTER, RENDER, MULTISAMPLE);
        };
    }
}

package dev.vestige.rhi.gl.core.internal.driver;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_HALF_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_3D_TEXTURE_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_ARRAY_TEXTURE_LAYERS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COLOR_ATTACHMENTS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMBINED_UNIFORM_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMPUTE_IMAGE_UNIFORMS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMPUTE_UNIFORM_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_COMPUTE_WORK_GROUP_COUNT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_CUBE_MAP_TEXTURE_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_DRAW_BUFFERS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_FRAGMENT_UNIFORM_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_IMAGE_UNITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_RENDERBUFFER_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_SAMPLES;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_TEXTURE_IMAGE_UNITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_TEXTURE_MAX_ANISOTROPY;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_TEXTURE_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_UNIFORM_BLOCK_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_MAX_VERTEX_UNIFORM_BLOCKS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RENDERER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_VERSION;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.Format;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Describes the current context in the RHI's words. */
public final class DriverReport {
    /** The most draw buffers, vertex attributes, and units of one kind, that the state cache has room for. */
    public static final int MAX_DRAW_BUFFERS = 8;

    public static final int MAX_ATTRIBUTES = 16;
    public static final int MAX_UNITS = 32;

    /** The last uniform block binding that every driver has, which is kept for push constants. */
    public static final int PUSH_BLOCK = 23;

    private static final List<String> SOFTWARE_RENDERERS =
            List.of("llvmpipe", "softpipe", "SwiftShader", "Software Renderer", "Basic Render Driver");

    private final Gl gl;
    private final Features features;

    public DriverReport(Gl gl, Features features) {
        this.gl = gl;
        this.features = features;
    }

    public DeviceInfo info(String backend) {
        String renderer = gl.getString(GL_RENDERER);
        DeviceInfo.Kind kind = DeviceInfo.Kind.HARDWARE;
        for (String software : SOFTWARE_RENDERERS) {
            if (renderer.contains(software)) {
                kind = DeviceInfo.Kind.SOFTWARE;
            }
        }
        return new DeviceInfo(backend, renderer, (features.es() ? "" : "OpenGL ") + gl.getString(GL_VERSION), kind);
    }

    public Capabilities capabilities() {
        // OpenGL ES 3.1 may have compute shaders and yet no storage blocks in fragment shaders.
        boolean compute = features.compute()
                && gl.getInteger(GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS) >= Limit.STORAGE_BUFFERS.floor();
        Set<Capability> present = new HashSet<>();
        addIf(present, Capability.COMPUTE, compute);
        addIf(present, Capability.FRAMEBUFFER_FETCH, features.framebufferFetch());
        addIf(present, Capability.COHERENT_FETCH, features.coherentFetch());
        addIf(present, Capability.DEPTH_FETCH, features.depthFetch());
        addIf(present, Capability.TIMESTAMPS, features.timestamps() && gl.timestampBits() > 0);
        Map<Format, Set<FormatSupport>> formats = new HashMap<>();
        for (Format format : Format.values()) {
            formats.put(format, supportOf(format, compute));
        }
        return new Capabilities(present, limits(compute), formats);
    }

    private Map<Limit, Integer> limits(boolean compute) {
        Map<Limit, Integer> limits = new HashMap<>();
        limits.put(Limit.TEXTURE_SIZE, least(GL_MAX_TEXTURE_SIZE, GL_MAX_RENDERBUFFER_SIZE));
        limits.put(Limit.CUBE_SIZE, least(GL_MAX_CUBE_MAP_TEXTURE_SIZE));
        limits.put(Limit.VOLUME_SIZE, least(GL_MAX_3D_TEXTURE_SIZE));
        limits.put(Limit.ARRAY_LAYERS, least(GL_MAX_ARRAY_TEXTURE_LAYERS));
        limits.put(Limit.SAMPLES, least(GL_MAX_SAMPLES));
        limits.put(Limit.ANISOTROPY, features.anisotropy() ? least(GL_MAX_TEXTURE_MAX_ANISOTROPY) : 1);
        limits.put(
                Limit.COLOR_ATTACHMENTS,
                Math.min(MAX_DRAW_BUFFERS, least(GL_MAX_DRAW_BUFFERS, GL_MAX_COLOR_ATTACHMENTS)));
        limits.put(Limit.UNIFORM_BLOCK_BYTES, least(GL_MAX_UNIFORM_BLOCK_SIZE));
        // Both stages may read every binding, and then GL counts it twice.
        int samplers = Math.min(
                least(GL_MAX_TEXTURE_IMAGE_UNITS, GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS),
                least(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) / 2);
        int blocks = Math.min(
                least(GL_MAX_VERTEX_UNIFORM_BLOCKS, GL_MAX_FRAGMENT_UNIFORM_BLOCKS),
                least(GL_MAX_COMBINED_UNIFORM_BLOCKS) / 2);
        int alignment = Math.max(16, least(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT));
        if (compute) {
            samplers = Math.min(samplers, least(GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS));
            blocks = Math.min(blocks, least(GL_MAX_COMPUTE_UNIFORM_BLOCKS));
            alignment = Math.max(alignment, least(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT));
            int storage = least(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS);
            limits.put(Limit.STORAGE_BUFFERS, Math.min(MAX_UNITS, storage));
            limits.put(
                    Limit.STORAGE_TEXTURES,
                    Math.min(MAX_UNITS, least(GL_MAX_COMPUTE_IMAGE_UNIFORMS, GL_MAX_IMAGE_UNITS)));
            int groups = Integer.MAX_VALUE;
            for (int axis = 0; axis < 3; axis++) {
                groups = Math.min(groups, gl.getInteger(GL_MAX_COMPUTE_WORK_GROUP_COUNT, axis));
            }
            limits.put(Limit.WORK_GROUPS, groups);
        }
        limits.put(Limit.SAMPLERS, Math.min(MAX_UNITS, samplers));
        limits.put(Limit.UNIFORM_BUFFERS, Math.min(PUSH_BLOCK, blocks - 1));
        limits.put(Limit.UNIFORM_ALIGNMENT, alignment);
        return limits;
    }

    private int least(int... names) {
        int least = Integer.MAX_VALUE;
        for (int name : names) {
            least = Math.min(least, gl.getInteger(name));
        }
        return least;
    }

    private Set<FormatSupport> supportOf(Format format, boolean compute) {
        if (format.isCompressed()) {
            return decompresses(format) ? Set.of(FormatSupport.FILTER) : Set.of();
        }
        GlFormat stored = GlFormat.of(format);
        boolean desktop = !features.es();
        boolean integer = format == Format.R32_UINT;
        boolean fullFloat = stored.type() == GL_FLOAT && !format.hasDepth();
        boolean halfFloat = stored.type() == GL_HALF_FLOAT;
        boolean render = !stored.isFloatColor()
                || features.since(410, 320)
                || features.has("GL_EXT_color_buffer_float")
                || (halfFloat && features.has("GL_EXT_color_buffer_half_float"));
        boolean blend = !integer && !format.hasDepth() && (!fullFloat || desktop || features.has("GL_EXT_float_blend"));
        boolean filter = !integer && (!fullFloat || desktop || features.has("GL_OES_texture_float_linear"));
        boolean storage = desktop
                ? !format.hasDepth() && format != Format.RGBA8_SRGB
                : integer
                        || List.of(Format.RGBA8, Format.RGBA16F, Format.R32F, Format.RGBA32F)
                                .contains(format);
        Set<FormatSupport> support = new HashSet<>();
        addIf(support, FormatSupport.FILTER, filter);
        addIf(support, FormatSupport.RENDER, render);
        addIf(support, FormatSupport.BLEND, render && blend);
        addIf(support, FormatSupport.MULTISAMPLE, render && !integer && gl.maxSamples(stored.internalFormat()) >= 4);
        addIf(support, FormatSupport.STORAGE, compute && storage);
        return support;
    }

    /** Desktop OpenGL takes ETC2 too, but its drivers expand that when it is uploaded. */
    private boolean decompresses(Format format) {
        return switch (format) {
            case BC7, BC7_SRGB ->
                features.has(features.es() ? "GL_EXT_texture_compression_bptc" : "GL_ARB_texture_compression_bptc");
            case ASTC, ASTC_SRGB -> features.has("GL_KHR_texture_compression_astc_ldr");
            default -> features.es();
        };
    }

    private static <T> void addIf(Set<T> set, T member, boolean condition) {
        if (condition) {
            set.add(member);
        }
    }
}

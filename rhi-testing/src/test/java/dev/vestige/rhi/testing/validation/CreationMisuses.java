package dev.vestige.rhi.testing.validation;

import static dev.vestige.rhi.device.Rule.ALIGNMENT;
import static dev.vestige.rhi.device.Rule.BINDING_TYPE;
import static dev.vestige.rhi.device.Rule.BUFFER_RANGE;
import static dev.vestige.rhi.device.Rule.LIMIT_EXCEEDED;
import static dev.vestige.rhi.device.Rule.MISSING_CAPABILITY;
import static dev.vestige.rhi.device.Rule.MISSING_USAGE;
import static dev.vestige.rhi.device.Rule.PASS_ATTACHMENTS;
import static dev.vestige.rhi.device.Rule.READ_DISCARDED;
import static dev.vestige.rhi.device.Rule.READ_ONLY_DEPTH;
import static dev.vestige.rhi.device.Rule.SAMPLE_COUNT;
import static dev.vestige.rhi.device.Rule.SUBPASS_ROLES;
import static dev.vestige.rhi.device.Rule.TEXTURE_RANGE;
import static dev.vestige.rhi.device.Rule.TEXTURE_SHAPE;
import static dev.vestige.rhi.device.Rule.TEXTURE_USAGE;
import static dev.vestige.rhi.device.Rule.UNSUPPORTED_FORMAT;
import static dev.vestige.rhi.device.Rule.VALUE_RANGE;
import static dev.vestige.rhi.device.Rule.VERTEX_LAYOUT;
import static dev.vestige.rhi.resource.BindingType.SAMPLED_TEXTURE;
import static dev.vestige.rhi.resource.BufferUsage.UNIFORM;
import static dev.vestige.rhi.resource.BufferUsage.VERTEX;
import static dev.vestige.rhi.resource.Format.DEPTH16;
import static dev.vestige.rhi.resource.Format.RGBA8;
import static dev.vestige.rhi.resource.TextureUsage.ATTACHMENT;
import static dev.vestige.rhi.resource.TextureUsage.MEMORYLESS;
import static dev.vestige.rhi.resource.TextureUsage.SAMPLED;
import static dev.vestige.rhi.testing.validation.Bench.cleared;
import static dev.vestige.rhi.testing.validation.Bench.image;
import static dev.vestige.rhi.testing.validation.Misuse.atTheFloor;
import static dev.vestige.rhi.testing.validation.Misuse.of;

import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.Collections;
import java.util.List;

/** Descriptors that are refused. */
final class CreationMisuses {
    private CreationMisuses() {}

    static List<Misuse> ofResources() {
        return List.of(
                of(VALUE_RANGE, "buffer 'mesh': the size is 0, but must be at least 1", b -> b.buffer(0)),
                of(VALUE_RANGE, "the width is -1", b -> b.texture(TextureDescriptor.of("image", RGBA8, -1, 1))),
                of(
                        VALUE_RANGE,
                        "levels is 4, but must be from 1 to 3",
                        b -> b.texture(image(RGBA8).withMipLevels(4))),
                of(
                        VALUE_RANGE,
                        "sampler 'flat': the anisotropy is 0",
                        b -> b.device.createSampler(
                                SamplerDescriptor.linear("flat").withAnisotropy(0))),
                of(
                        LIMIT_EXCEEDED,
                        "texture 'albedo': width 100000 exceeds this device's TEXTURE_SIZE of 16384",
                        b -> b.texture(TextureDescriptor.of("albedo", RGBA8, 100_000, 100_000))),
                of(
                        LIMIT_EXCEEDED,
                        "ARRAY_LAYERS of 2048",
                        b -> b.texture(image(RGBA8).withShape(TextureShape.ARRAY, 2049))),
                of(
                        LIMIT_EXCEEDED,
                        "VOLUME_SIZE of 2048",
                        b -> b.texture(image(RGBA8).withShape(TextureShape.VOLUME, 2049))),
                atTheFloor(
                        LIMIT_EXCEEDED,
                        "CUBE_SIZE of 2048",
                        b -> b.texture(
                                TextureDescriptor.of("sky", RGBA8, 4096, 4096).withShape(TextureShape.CUBE, 6))),
                of(
                        LIMIT_EXCEEDED,
                        "SAMPLES of 4",
                        b -> b.texture(image(RGBA8, ATTACHMENT).withSamples(8))),
                of(
                        SAMPLE_COUNT,
                        "has 3 samples",
                        b -> b.texture(image(RGBA8, ATTACHMENT).withSamples(3))),
                of(
                        TEXTURE_SHAPE,
                        "has 5 layers of 4x4, but a cube",
                        b -> b.texture(image(RGBA8).withShape(TextureShape.CUBE, 5))),
                of(
                        TEXTURE_SHAPE,
                        "a flat texture has 1 layer",
                        b -> b.texture(image(RGBA8).withShape(TextureShape.FLAT, 2))),
                of(
                        TEXTURE_SHAPE,
                        "cannot hold depth",
                        b -> b.texture(image(DEPTH16).withShape(TextureShape.VOLUME, 2))),
                of(
                        TEXTURE_SHAPE,
                        "a compressed texture is flat",
                        b -> b.texture(image(Format.ETC2, SAMPLED).withShape(TextureShape.ARRAY, 2))),
                of(TEXTURE_USAGE, "ATTACHMENT alone", b -> b.texture(image(RGBA8, ATTACHMENT, SAMPLED, MEMORYLESS))),
                of(
                        TEXTURE_USAGE,
                        "a volume is never",
                        b -> b.texture(image(RGBA8, ATTACHMENT).withShape(TextureShape.VOLUME, 2))),
                of(
                        TEXTURE_USAGE,
                        "a multisampled texture",
                        b -> b.texture(image(RGBA8, ATTACHMENT, SAMPLED).withSamples(4))),
                atTheFloor(UNSUPPORTED_FORMAT, "lacks RENDER for RGBA16F", b -> b.texture(Format.RGBA16F)),
                of(
                        UNSUPPORTED_FORMAT,
                        "lacks STORAGE for RGBA8_SRGB",
                        b -> b.texture(image(Format.RGBA8_SRGB, TextureUsage.STORAGE))),
                of(
                        UNSUPPORTED_FORMAT,
                        "lacks MULTISAMPLE for R32_UINT",
                        b -> b.texture(image(Format.R32_UINT, ATTACHMENT).withSamples(4))),
                atTheFloor(
                        MISSING_CAPABILITY,
                        "buffer 'mesh': this device lacks COMPUTE",
                        b -> b.buffer(4, BufferUsage.STORAGE)),
                atTheFloor(MISSING_CAPABILITY, "lacks TIMESTAMPS", b -> b.device.createTimestamp("frame")));
    }

    static List<Misuse> ofBindGroups() {
        return List.of(
                of(
                        MISSING_USAGE,
                        "buffer 'mesh': needs the usage UNIFORM, but has [VERTEX]",
                        b -> b.group(Binding.uniform(b.buffer(16, VERTEX)))),
                of(MISSING_USAGE, "needs the usage STORAGE", b -> b.group(Binding.storage(b.buffer(16, UNIFORM)))),
                of(MISSING_USAGE, "needs the usage SAMPLED", b -> b.group(b.sampled(b.multisampled()))),
                of(
                        BUFFER_RANGE,
                        "32 bytes from offset 0 are not inside its 16",
                        b -> b.group(Binding.uniform(b.buffer(16, UNIFORM), 0, 32))),
                of(
                        ALIGNMENT,
                        "binding 0: offset 16 is not a multiple of 64",
                        b -> b.group(Binding.uniform(b.buffer(64, UNIFORM), 16, 16))),
                atTheFloor(
                        LIMIT_EXCEEDED,
                        "size 16400 exceeds this device's UNIFORM_BLOCK_BYTES of 16384",
                        b -> b.group(Binding.uniform(b.buffer(16400, UNIFORM)))),
                of(
                        BINDING_TYPE,
                        "what a SAMPLED_TEXTURE needs",
                        b -> b.group(new Binding.OfTexture(SAMPLED_TEXTURE, b.texture(), null))),
                of(BINDING_TYPE, "what a UNIFORM_BUFFER needs", b -> b.group(() -> BindingType.UNIFORM_BUFFER)),
                of(BINDING_TYPE, "to be an input", b -> b.group(Binding.input(b.multisampled()))),
                of(BINDING_TYPE, "dynamic blocks in a group is 2", b -> {
                    Binding block = Binding.dynamicUniform(b.buffer(16, UNIFORM), 16);
                    b.group(block, block);
                }),
                atTheFloor(
                        UNSUPPORTED_FORMAT,
                        "lacks FILTER for R32F",
                        b -> sample(b, Format.R32F, SamplerDescriptor.linear("smooth"))),
                of(
                        UNSUPPORTED_FORMAT,
                        "only by a comparison",
                        b -> sample(b, DEPTH16, SamplerDescriptor.linear("smooth"))),
                of(
                        UNSUPPORTED_FORMAT,
                        "through sampler 'shadow': only depth is compared",
                        b -> sample(
                                b, RGBA8, SamplerDescriptor.nearest("shadow").withCompare(Compare.LESS))));
    }

    static List<Misuse> ofPasses() {
        return List.of(
                of(VALUE_RANGE, "attachments is 0", b -> b.pass()),
                of(MISSING_USAGE, "needs the usage ATTACHMENT", b -> b.pass(cleared(b.texture(image(RGBA8, SAMPLED))))),
                of(
                        TEXTURE_RANGE,
                        "the level is 1, but must be from 0 to 0",
                        b -> b.pass(cleared(b.texture()).in(1, 0))),
                of(
                        PASS_ATTACHMENTS,
                        "texture 'small' is 2x2, but the first attachment is 4x4",
                        b -> b.pass(
                                cleared(b.texture()),
                                cleared(b.texture(TextureDescriptor.of("small", RGBA8, 2, 2, ATTACHMENT))))),
                of(
                        PASS_ATTACHMENTS,
                        "is memoryless",
                        b -> b.pass(cleared(b.texture(image(RGBA8, ATTACHMENT, MEMORYLESS))))),
                of(PASS_ATTACHMENTS, "attached twice", b -> {
                    Attachment twice = cleared(b.texture());
                    b.pass(twice, twice);
                }),
                of(
                        PASS_ATTACHMENTS,
                        "depth attachments is 2",
                        b -> b.pass(cleared(b.texture(DEPTH16)), cleared(b.texture(DEPTH16)))),
                of(
                        SAMPLE_COUNT,
                        "attachment 1 has 4 samples, but attachment 0 has 1",
                        b -> b.pass(cleared(b.texture()), cleared(b.multisampled()))),
                of(SUBPASS_ROLES, "attachment 1 is used by no subpass", b -> twoColors(b, Subpass.drawing(0))),
                of(SUBPASS_ROLES, "position is 2", b -> twoColors(b, Subpass.drawing(0, 2))),
                of(SUBPASS_ROLES, "attachment 1 is named twice", b -> twoColors(b, Subpass.drawing(0, 1, 1))),
                of(
                        SUBPASS_ROLES,
                        "attachment 1 holds no depth",
                        b -> twoColors(b, Subpass.drawing(0).withDepth(1))),
                of(
                        SUBPASS_ROLES,
                        "attachment 0 holds depth",
                        b -> b.pass(List.of(cleared(b.texture(DEPTH16))), Subpass.drawing(0))),
                of(
                        SUBPASS_ROLES,
                        "draws to no attachment",
                        b -> twoColors(b, Subpass.drawing().withInputs(0, 1))),
                of(
                        SUBPASS_ROLES,
                        "cannot be resolved",
                        b -> twoColors(b, Subpass.drawing(0).withResolves(1))),
                of(
                        SUBPASS_ROLES,
                        "must be RGBA8 with one sample",
                        b -> b.pass(
                                List.of(cleared(b.multisampled()), cleared(b.texture(Format.R8))),
                                Subpass.drawing(0).withResolves(1))),
                of(
                        READ_DISCARDED,
                        "is an input before anything draws to it",
                        b -> b.pass(
                                List.of(cleared(b.texture()), Attachment.of(b.texture(), Load.DISCARD, Store.DISCARD)),
                                Subpass.drawing(0).withInputs(1))));
    }

    static List<Misuse> ofPipelines() {
        BindGroupLayout nineTextures = new BindGroupLayout(Collections.nCopies(9, SAMPLED_TEXTURE));
        BindGroupLayout none = BindGroupLayout.of();
        PassLayout readingDepth = new PassLayout(
                List.of(Format.DEPTH24_STENCIL8),
                List.of(1),
                List.of(Subpass.drawing().withDepth(0).withInputs(0)));
        return List.of(
                atTheFloor(
                        LIMIT_EXCEEDED,
                        "18 exceeds this device's SAMPLERS of 16",
                        b -> b.pipeline(p -> p.groups(nineTextures, nineTextures))),
                atTheFloor(
                        LIMIT_EXCEEDED,
                        "5 exceeds this device's COLOR_ATTACHMENTS of 4",
                        b -> b.pipeline(PassLayout.of(RGBA8, RGBA8, RGBA8, RGBA8, RGBA8), p -> p)),
                of(LIMIT_EXCEEDED, "UNIFORM_BUFFERS of 11", b -> many(b, 12, BindingType.UNIFORM_BUFFER)),
                of(LIMIT_EXCEEDED, "STORAGE_BUFFERS of 4", b -> many(b, 5, BindingType.STORAGE_BUFFER)),
                of(LIMIT_EXCEEDED, "STORAGE_TEXTURES of 4", b -> many(b, 5, BindingType.STORAGE_TEXTURE)),
                of(LIMIT_EXCEEDED, "BIND_GROUPS of 4", b -> b.pipeline(p -> p.groups(none, none, none, none, none))),
                of(
                        LIMIT_EXCEEDED,
                        "132 exceeds this device's PUSH_CONSTANT_BYTES of 128",
                        b -> b.pipeline(p -> p.pushConstantBytes(132))),
                of(LIMIT_EXCEEDED, "VERTEX_STRIDE of 2048", b -> attribute(b, 2052, 0, 0)),
                of(LIMIT_EXCEEDED, "a location is 16, but must be from 0 to 15", b -> attribute(b, 8, 16, 0)),
                of(ALIGNMENT, "stride 10 is not a multiple of 4", b -> attribute(b, 10, 0, 0)),
                of(VERTEX_LAYOUT, "FLOAT2 at offset 4 is not inside the stride of 8", b -> attribute(b, 8, 0, 4)),
                of(
                        VERTEX_LAYOUT,
                        "location 0 is taken twice",
                        b -> b.pipeline(p -> p.vertexLayouts(Bench.POSITIONS, Bench.POSITIONS))),
                of(VALUE_RANGE, "the subpass is 1", b -> b.pipeline(p -> p.subpass(1))),
                of(VALUE_RANGE, "stencil reference is 256", b -> b.pipeline(p -> p.stencil(StencilState.writing(256)))),
                of(
                        UNSUPPORTED_FORMAT,
                        "lacks BLEND for R32_UINT",
                        b -> b.pipeline(PassLayout.of(Format.R32_UINT), p -> p.blend(Blend.ALPHA))),
                of(
                        READ_ONLY_DEPTH,
                        "pipeline 'lit': writes depth",
                        b -> b.pipeline(readingDepth, p -> p.depth(DepthState.writing(Compare.LESS)))),
                of(
                        READ_ONLY_DEPTH,
                        "or stencil",
                        b -> b.pipeline(readingDepth, p -> p.stencil(StencilState.writing(1)))),
                of(BINDING_TYPE, "no input attachments", b -> many(b, 1, BindingType.INPUT_ATTACHMENT)),
                atTheFloor(MISSING_CAPABILITY, "pipeline 'cull': this device lacks COMPUTE", b -> b.computing()));
    }

    private static void sample(Bench b, Format format, SamplerDescriptor sampler) {
        b.group(Binding.sampled(b.texture(image(format, SAMPLED)), b.device.createSampler(sampler)));
    }

    private static void twoColors(Bench b, Subpass subpass) {
        b.pass(List.of(cleared(b.texture()), cleared(b.texture())), subpass);
    }

    private static void many(Bench b, int count, BindingType type) {
        b.device.createComputePipeline(ComputePipelineDescriptor.of(
                "cull", Bench.SHADER, new BindGroupLayout(Collections.nCopies(count, type))));
    }

    private static void attribute(Bench b, int stride, int location, int offset) {
        List<VertexAttribute> only = List.of(new VertexAttribute(location, VertexFormat.FLOAT2, offset));
        b.pipeline(p -> p.vertexLayouts(new VertexLayout(stride, VertexLayout.Step.VERTEX, only)));
    }
}

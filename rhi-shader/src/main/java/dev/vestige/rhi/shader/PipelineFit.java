package dev.vestige.rhi.shader;

import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.shader.ShaderInterface.Scalar;
import dev.vestige.rhi.shader.ShaderInterface.Slot;
import dev.vestige.rhi.shader.ShaderInterface.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a pipeline supplies what one of its shaders uses. Drivers take that on trust, and crash when it is not so. */
final class PipelineFit {
    private final String pipeline;
    private final Spirv shader;

    private PipelineFit(String pipeline, Spirv shader) {
        this.pipeline = pipeline;
        this.shader = shader;
    }

    static void check(RenderPipelineDescriptor pipeline, Spirv vertex, Spirv fragment) {
        PipelineFit first = new PipelineFit(pipeline.label(), vertex);
        first.checkLayout(pipeline.groups(), pipeline.pushConstantBytes());
        first.checkAttributes(pipeline.vertexLayouts());
        PipelineFit second = new PipelineFit(pipeline.label(), fragment);
        second.checkLayout(pipeline.groups(), pipeline.pushConstantBytes());
        second.checkVaryings(vertex);
        second.checkAttachments(
                pipeline.pass().formats(), pipeline.pass().subpasses().get(pipeline.subpass()));
    }

    static void check(ComputePipelineDescriptor pipeline, Spirv shader) {
        new PipelineFit(pipeline.label(), shader).checkLayout(pipeline.groups(), pipeline.pushConstantBytes());
    }

    private void checkLayout(List<BindGroupLayout> groups, int pushConstantBytes) {
        if (shader.uses().pushConstantBytes() > pushConstantBytes) {
            throw misfit("has " + shader.uses().pushConstantBytes()
                    + " bytes of push constants, but the pipeline declares " + pushConstantBytes);
        }
        for (Slot slot : shader.uses().bindings()) {
            if (slot.set() >= groups.size()) {
                throw misfit(slot, "the pipeline declares " + groups.size() + " bind groups");
            }
            List<BindingType> types = groups.get(slot.set()).types();
            if (slot.binding() >= types.size()) {
                throw misfit(slot, "that group's layout has " + types.size() + " bindings");
            }
            BindingType declared = types.get(slot.binding());
            if (slot.type()
                    != (declared == BindingType.DYNAMIC_UNIFORM_BUFFER ? BindingType.UNIFORM_BUFFER : declared)) {
                throw misfit(slot, "the pipeline declares " + declared + " there");
            }
            if (declared == BindingType.STORAGE_TEXTURE && shader.stage() != Stage.COMPUTE) {
                throw misfit(slot, "only compute shaders have storage textures");
            }
            if (declared == BindingType.STORAGE_BUFFER && shader.stage() == Stage.VERTEX) {
                throw misfit(slot, "only compute and fragment shaders have storage buffers");
            }
            // No backend puts a barrier after a draw.
            if (slot.writable() && shader.stage() == Stage.FRAGMENT) {
                throw misfit(slot, "only compute shaders write storage buffers; declare it readonly");
            }
        }
    }

    private void checkAttributes(List<VertexLayout> layouts) {
        for (Variable input : shader.uses().inputs()) {
            VertexFormat format = formatAt(layouts, input.location());
            if (format == null) {
                throw misfit("reads", input, "no vertex layout has an attribute there");
            }
            Scalar supplied = format.name().startsWith("UINT") ? Scalar.UINT : Scalar.FLOAT;
            if (input.scalar() != supplied) {
                throw misfit("reads", input, "the attribute there is " + format + ", which is read as " + supplied);
            }
        }
    }

    private static @Nullable VertexFormat formatAt(List<VertexLayout> layouts, int location) {
        for (VertexLayout layout : layouts) {
            for (VertexAttribute attribute : layout.attributes()) {
                if (attribute.location() == location) {
                    return attribute.format();
                }
            }
        }
        return null;
    }

    private void checkVaryings(Spirv vertex) {
        for (Variable input : shader.uses().inputs()) {
            Variable source = null;
            for (Variable output : vertex.uses().outputs()) {
                if (output.location() == input.location() && output.component() == input.component()) {
                    source = output;
                }
            }
            if (source == null) {
                throw misfit("reads", input, "'" + vertex.name() + "' has no output there");
            }
            if (source.scalar() != input.scalar() || source.components() != input.components()) {
                throw misfit("reads", input, "'" + vertex.name() + "' writes a " + source.glslType() + " there");
            }
        }
    }

    private void checkAttachments(List<Format> formats, Subpass subpass) {
        for (Slot slot : shader.uses().bindings()) {
            if (slot.inputIndex() >= subpass.inputs().size()) {
                throw misfit(
                        slot,
                        "its input_attachment_index is " + slot.inputIndex() + " and the subpass has "
                                + subpass.inputs().size() + " inputs");
            }
        }
        for (Variable output : shader.uses().outputs()) {
            if (output.location() < subpass.colors().size()) {
                Format format = formats.get(subpass.colors().get(output.location()));
                Scalar stored = format == Format.R32_UINT ? Scalar.UINT : Scalar.FLOAT;
                if (output.scalar() != stored) {
                    throw misfit("writes", output, "the attachment there is " + format + ", which takes " + stored);
                }
            }
        }
    }

    private ShaderException misfit(Slot slot, String but) {
        return misfit("uses '" + slot.name() + "' as " + slot.type() + " at set " + slot.set() + ", binding "
                + slot.binding() + ", but " + but);
    }

    private ShaderException misfit(String verb, Variable variable, String but) {
        return misfit(verb + " " + variable.glslType() + " '" + variable.name() + "' at location " + variable.location()
                + ", but " + but);
    }

    private ShaderException misfit(String problem) {
        return new ShaderException("pipeline '" + pipeline + "': shader '" + shader.name() + "' " + problem);
    }
}

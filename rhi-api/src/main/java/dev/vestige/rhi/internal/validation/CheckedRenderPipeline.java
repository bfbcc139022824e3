package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.VertexAttribute;
import dev.vestige.rhi.pipeline.VertexLayout;
import java.util.BitSet;
import java.util.List;

/** A render pipeline, and the rules of making one. */
final class CheckedRenderPipeline extends CheckedPipeline<RenderPipeline, RenderPipelineDescriptor>
        implements RenderPipeline {
    final Feed[] feeds;
    private final Object passLayout;

    /**
     * How a draw reads one vertex buffer.
     *
     * @param extent the bytes that are read of each element, which for the last need not be a whole stride
     */
    record Feed(int stride, int extent, boolean perInstance) {
        int elementsIn(int bytes) {
            return bytes < extent ? 0 : (bytes - extent) / stride + 1;
        }
    }

    private CheckedRenderPipeline(Guard guard, RenderPipeline raw, RenderPipelineDescriptor descriptor) {
        super(guard, raw, descriptor.label(), descriptor, descriptor.groups(), descriptor.pushConstantBytes());
        passLayout = guard.intern(descriptor.pass());
        feeds = new Feed[descriptor.vertexLayouts().size()];
        for (int slot = 0; slot < feeds.length; slot++) {
            VertexLayout layout = descriptor.vertexLayouts().get(slot);
            int extent = 0;
            for (VertexAttribute attribute : layout.attributes()) {
                extent =
                        Math.max(extent, attribute.offset() + attribute.format().bytes());
            }
            feeds[slot] = new Feed(layout.stride(), extent, layout.step() == VertexLayout.Step.INSTANCE);
        }
    }

    static CheckedRenderPipeline create(Guard guard, Device backend, RenderPipelineDescriptor descriptor) {
        String subject = Require.name(KIND, descriptor.label());
        LayoutRules.check(guard.capabilities, subject, descriptor.groups());
        LayoutRules.checkPushConstants(subject, descriptor.pushConstantBytes());
        PassRules.check(guard.capabilities, subject, descriptor.pass());
        checkOutput(guard.capabilities, subject, descriptor);
        checkVertexLayouts(guard.capabilities, subject, descriptor.vertexLayouts());
        return new CheckedRenderPipeline(guard, backend.createRenderPipeline(descriptor), descriptor);
    }

    private static void checkOutput(Capabilities device, String subject, RenderPipelineDescriptor pipeline) {
        List<Subpass> subpasses = pipeline.pass().subpasses();
        Require.between(Rule.VALUE_RANGE, subject, "the subpass", pipeline.subpass(), 0, subpasses.size() - 1);
        Subpass subpass = subpasses.get(pipeline.subpass());
        if (pipeline.blend() != null) {
            for (int color : subpass.colors()) {
                Require.support(device, pipeline.pass().formats().get(color), FormatSupport.BLEND, subject);
            }
        }
        if (pipeline.stencil() != null) {
            Require.between(
                    Rule.VALUE_RANGE,
                    subject,
                    "the stencil reference",
                    pipeline.stencil().reference(),
                    0,
                    0xFF);
        }
        Require.that(
                !(writesDepthOrStencil(pipeline) && subpass.inputs().contains(subpass.depth())),
                Rule.READ_ONLY_DEPTH,
                subject,
                "writes depth or stencil, but its subpass reads that attachment as an input");
    }

    private static boolean writesDepthOrStencil(RenderPipelineDescriptor pipeline) {
        StencilState stencil = pipeline.stencil();
        return pipeline.depth().write()
                || (stencil != null
                        && (stencil.onFail() != StencilState.Action.KEEP
                                || stencil.onDepthFail() != StencilState.Action.KEEP
                                || stencil.onPass() != StencilState.Action.KEEP));
    }

    private static void checkVertexLayouts(Capabilities device, String pipeline, List<VertexLayout> layouts) {
        Require.within(device, Limit.VERTEX_ATTRIBUTES, pipeline, "the vertex buffer count", layouts.size());
        BitSet locations = new BitSet();
        for (int slot = 0; slot < layouts.size(); slot++) {
            VertexLayout layout = layouts.get(slot);
            String subject = pipeline + ", vertex buffer " + slot;
            Require.atLeast(subject, "the stride", layout.stride(), 1);
            Require.aligned(subject, "stride", layout.stride(), Integer.BYTES);
            Require.within(device, Limit.VERTEX_STRIDE, subject, "stride", layout.stride());
            for (VertexAttribute attribute : layout.attributes()) {
                int location = attribute.location();
                int lastLocation = device.limit(Limit.VERTEX_ATTRIBUTES) - 1;
                Require.between(Rule.LIMIT_EXCEEDED, subject, "a location", location, 0, lastLocation);
                if (locations.get(location)) {
                    throw Require.broken(Rule.VERTEX_LAYOUT, subject, "location " + location + " is taken twice");
                }
                locations.set(location);
                Require.aligned(subject, "an attribute's offset", attribute.offset(), Integer.BYTES);
                if (attribute.offset() < 0
                        || attribute.offset()
                                > layout.stride() - attribute.format().bytes()) {
                    throw Require.broken(
                            Rule.VERTEX_LAYOUT,
                            subject,
                            attribute.format() + " at offset " + attribute.offset() + " is not inside the stride of "
                                    + layout.stride());
                }
            }
        }
    }

    void requireFit(CheckedPass pass, int subpass) {
        if (passLayout != pass.layout || descriptor().subpass() != subpass) {
            throw Require.broken(
                    Rule.PASS_MISMATCH,
                    this,
                    "was made for subpass " + descriptor().subpass() + " of " + passLayout + ", but " + pass
                            + " is in subpass " + subpass + " of " + pass.layout);
        }
    }
}

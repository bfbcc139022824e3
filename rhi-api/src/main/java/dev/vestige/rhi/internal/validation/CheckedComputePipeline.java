package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.pipeline.ComputePipeline;
import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.resource.BindingType;

/** A compute pipeline, and the rules of making one. */
final class CheckedComputePipeline extends CheckedPipeline<ComputePipeline, ComputePipelineDescriptor>
        implements ComputePipeline {
    private CheckedComputePipeline(Guard guard, ComputePipeline raw, ComputePipelineDescriptor descriptor) {
        super(guard, raw, descriptor.label(), descriptor, descriptor.groups(), descriptor.pushConstantBytes());
    }

    static CheckedComputePipeline create(Guard guard, Device backend, ComputePipelineDescriptor descriptor) {
        String subject = Require.name(KIND, descriptor.label());
        Require.capability(guard.capabilities, Capability.COMPUTE, subject);
        LayoutRules.check(guard.capabilities, subject, descriptor.groups());
        LayoutRules.checkPushConstants(subject, descriptor.pushConstantBytes());
        Require.that(
                LayoutRules.count(descriptor.groups(), BindingType.INPUT_ATTACHMENT) == 0,
                Rule.BINDING_TYPE,
                subject,
                "a compute pipeline has no input attachments");
        return new CheckedComputePipeline(guard, backend.createComputePipeline(descriptor), descriptor);
    }
}

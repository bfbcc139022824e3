package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import java.util.Collections;
import java.util.List;

/** The rules of what bind groups may hold between them. */
final class LayoutRules {
    private LayoutRules() {}

    static void check(Capabilities device, String subject, List<BindGroupLayout> groups) {
        Require.within(Limit.BIND_GROUPS.floor(), Limit.BIND_GROUPS, subject, "the bind group count", groups.size());
        for (BindGroupLayout group : groups) {
            int dynamic = Collections.frequency(group.types(), BindingType.DYNAMIC_UNIFORM_BUFFER);
            Require.between(Rule.BINDING_TYPE, subject, "the number of dynamic blocks in a group", dynamic, 0, 1);
        }
        int uniforms = count(groups, BindingType.UNIFORM_BUFFER) + count(groups, BindingType.DYNAMIC_UNIFORM_BUFFER);
        int samplers = count(groups, BindingType.SAMPLED_TEXTURE) + count(groups, BindingType.INPUT_ATTACHMENT);
        int storageBuffers = count(groups, BindingType.STORAGE_BUFFER);
        int storageTextures = count(groups, BindingType.STORAGE_TEXTURE);
        if (storageBuffers + storageTextures > 0) {
            Require.capability(device, Capability.COMPUTE, subject);
        }
        Require.within(device, Limit.UNIFORM_BUFFERS, subject, "the uniform block count", uniforms);
        Require.within(device, Limit.SAMPLERS, subject, "the count of sampled textures and inputs", samplers);
        Require.within(device, Limit.STORAGE_BUFFERS, subject, "the storage block count", storageBuffers);
        Require.within(device, Limit.STORAGE_TEXTURES, subject, "the storage texture count", storageTextures);
    }

    static int count(List<BindGroupLayout> groups, BindingType type) {
        int count = 0;
        for (BindGroupLayout group : groups) {
            count += Collections.frequency(group.types(), type);
        }
        return count;
    }

    static void checkPushConstants(Object subject, int bytes) {
        Require.atLeast(subject, "the push constant size", bytes, 0);
        Require.within(
                Limit.PUSH_CONSTANT_BYTES.floor(), Limit.PUSH_CONSTANT_BYTES, subject, "the push constant size", bytes);
        Require.aligned(subject, "the push constant size", bytes, Integer.BYTES);
    }
}

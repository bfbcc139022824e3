package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;

/** A sampler, and the rules of making one and of pairing it with a texture. */
final class CheckedSampler extends Checked<Sampler, SamplerDescriptor> implements Sampler {
    private static final String KIND = "sampler";

    private CheckedSampler(Guard guard, Sampler raw, SamplerDescriptor descriptor) {
        super(guard, raw, KIND, descriptor.label(), descriptor);
    }

    static CheckedSampler create(Guard guard, Device backend, SamplerDescriptor descriptor) {
        Require.atLeast(Require.name(KIND, descriptor.label()), "the anisotropy", descriptor.anisotropy(), 1);
        return new CheckedSampler(guard, backend.createSampler(descriptor), descriptor);
    }

    void requireFit(CheckedTexture texture, String binding) {
        SamplerDescriptor sampler = descriptor();
        boolean compares = sampler.compare() != null;
        boolean filters = sampler.magnify() == SamplerDescriptor.Filter.LINEAR
                || sampler.minify() == SamplerDescriptor.Filter.LINEAR
                || sampler.mips() == SamplerDescriptor.MipFilter.LINEAR;
        if (!compares && !filters) {
            return;
        }
        String subject = binding + ", " + texture + " through " + this;
        Format format = texture.format();
        if (compares != format.hasDepth()) {
            throw Require.broken(
                    Rule.UNSUPPORTED_FORMAT,
                    subject,
                    compares ? "only depth is compared, not " + format : format + " is filtered only by a comparison");
        }
        if (filters) {
            Require.support(guard.capabilities, format, FormatSupport.FILTER, subject);
        }
    }
}

package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bind group, and the rules of making and setting one. */
final class CheckedGroup extends Checked<BindGroup, BindGroupDescriptor> implements BindGroup {
    private static final String KIND = "bind group";

    /** Its interned layout. */
    final Object layout;

    final CheckedTexture[] sampled;
    final CheckedTexture[] stored;
    final CheckedTexture[] inputs;
    private final Checked<?, ?>[] parts;
    private final Binding.@Nullable OfBuffer dynamic;
    private final int alignment;
    private long foundOpenAt;

    private CheckedGroup(Guard guard, BindGroup raw, BindGroupDescriptor descriptor, Contents contents) {
        super(guard, raw, KIND, descriptor.label(), descriptor);
        layout = guard.intern(descriptor.layout());
        sampled = contents.sampled.toArray(new CheckedTexture[0]);
        stored = contents.stored.toArray(new CheckedTexture[0]);
        inputs = contents.inputs.toArray(new CheckedTexture[0]);
        parts = contents.parts.toArray(new Checked<?, ?>[0]);
        dynamic = contents.dynamic;
        alignment = guard.capabilities.limit(Limit.UNIFORM_ALIGNMENT);
        foundOpenAt = guard.closures();
    }

    static CheckedGroup create(Guard guard, Device backend, BindGroupDescriptor descriptor) {
        String subject = Require.name(KIND, descriptor.label());
        Contents contents = new Contents(guard);
        List<Binding> raw = new ArrayList<>();
        for (Binding binding : descriptor.bindings()) {
            raw.add(contents.add(binding, subject + ", binding " + raw.size()));
        }
        LayoutRules.check(guard.capabilities, subject, List.of(descriptor.layout()));
        BindGroup group = backend.createBindGroup(new BindGroupDescriptor(descriptor.label(), raw));
        return new CheckedGroup(guard, group, descriptor, contents);
    }

    void requirePartsOpen() {
        if (foundOpenAt != guard.closures()) {
            for (Checked<?, ?> part : parts) {
                requireOpen(part);
            }
            foundOpenAt = guard.closures();
        }
    }

    void requireOffset(int offset) {
        if (offset == 0) {
            return;
        }
        if (dynamic == null) {
            throw Require.broken(
                    Rule.BINDING_TYPE, this, "has no dynamic uniform block to move by " + offset + " bytes");
        }
        Require.atLeast(this, "the dynamic offset", offset, 0);
        Require.aligned(this, "the dynamic offset", offset, alignment);
        ((CheckedBuffer) dynamic.buffer()).requireRange((long) dynamic.offset() + offset, dynamic.size());
    }

    /** Checks bindings one by one, sorts what they hold, and translates them for the backend. */
    private static final class Contents {
        final List<Checked<?, ?>> parts = new ArrayList<>();
        final List<CheckedTexture> sampled = new ArrayList<>();
        final List<CheckedTexture> stored = new ArrayList<>();
        final List<CheckedTexture> inputs = new ArrayList<>();
        Binding.@Nullable OfBuffer dynamic;
        private final Guard guard;

        Contents(Guard guard) {
            this.guard = guard;
        }

        Binding add(Binding binding, String subject) {
            BindingType type = binding.type();
            boolean ofBuffer = type == BindingType.UNIFORM_BUFFER
                    || type == BindingType.DYNAMIC_UNIFORM_BUFFER
                    || type == BindingType.STORAGE_BUFFER;
            if (ofBuffer && binding instanceof Binding.OfBuffer range) {
                return addBuffer(range, subject);
            }
            if (!ofBuffer
                    && binding instanceof Binding.OfTexture image
                    && (image.sampler() != null) == (type == BindingType.SAMPLED_TEXTURE)) {
                return addTexture(image, subject);
            }
            throw Require.broken(
                    Rule.BINDING_TYPE,
                    subject,
                    "does not hold what a " + type + " needs; use Binding's factory methods");
        }

        private Binding addBuffer(Binding.OfBuffer range, String subject) {
            CheckedBuffer buffer = CheckedBuffer.of(guard, range.buffer());
            Require.atLeast(subject, "the size", range.size(), 1);
            buffer.requireRange(range.offset(), range.size());
            Require.aligned(subject, "offset", range.offset(), guard.capabilities.limit(Limit.UNIFORM_ALIGNMENT));
            if (range.type() == BindingType.STORAGE_BUFFER) {
                buffer.requireUsage(BufferUsage.STORAGE);
            } else {
                buffer.requireUsage(BufferUsage.UNIFORM);
                Require.within(guard.capabilities, Limit.UNIFORM_BLOCK_BYTES, subject, "size", range.size());
            }
            if (range.type() == BindingType.DYNAMIC_UNIFORM_BUFFER) {
                dynamic = range;
            }
            parts.add(buffer);
            return new Binding.OfBuffer(range.type(), buffer.raw, range.offset(), range.size());
        }

        private Binding addTexture(Binding.OfTexture image, String subject) {
            CheckedTexture texture = CheckedTexture.of(guard, image.texture());
            parts.add(texture);
            if (image.sampler() != null) {
                CheckedSampler sampler = (CheckedSampler) guard.own(image.sampler());
                texture.requireUsage(TextureUsage.SAMPLED);
                sampler.requireFit(texture, subject);
                parts.add(sampler);
                sampled.add(texture);
                return Binding.sampled(texture.raw, sampler.raw);
            }
            if (image.type() == BindingType.STORAGE_TEXTURE) {
                texture.requireUsage(TextureUsage.STORAGE);
                stored.add(texture);
                return Binding.storage(texture.raw);
            }
            texture.requireUsage(TextureUsage.ATTACHMENT);
            TextureDescriptor input = texture.descriptor();
            if (input.shape() != TextureShape.FLAT || input.mipLevels() > 1 || input.samples() > 1) {
                throw Require.broken(
                        Rule.BINDING_TYPE,
                        subject,
                        texture + " must be flat, of one level and one sample to be an input");
            }
            inputs.add(texture);
            return Binding.input(texture.raw);
        }
    }
}

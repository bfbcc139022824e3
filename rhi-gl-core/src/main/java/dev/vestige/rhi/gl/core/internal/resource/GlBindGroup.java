package dev.vestige.rhi.gl.core.internal.resource;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SHADER_STORAGE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNIFORM_BUFFER;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.state.Bindings;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BindingType;
import java.util.Arrays;

/** A list of resources. GL has no such object, so each is bound by itself, to the unit that a pipeline gives it. */
public final class GlBindGroup implements BindGroup {
    private final BindGroupDescriptor descriptor;
    private final Bindings state;
    private final Binding[] bindings;

    public GlBindGroup(Session session, BindGroupDescriptor descriptor) {
        session.enter();
        this.descriptor = descriptor;
        state = session.state().bindings();
        bindings = descriptor.bindings().toArray(new Binding[0]);
    }

    public void bind(int binding, int unit, int dynamicOffset) {
        if (bindings[binding] instanceof Binding.OfBuffer range) {
            int buffer = ((GlBuffer) range.buffer()).name();
            if (range.type() == BindingType.STORAGE_BUFFER) {
                state.block(GL_SHADER_STORAGE_BUFFER, unit, buffer, range.offset(), range.size());
            } else {
                int offset = range.offset() + (range.type() == BindingType.DYNAMIC_UNIFORM_BUFFER ? dynamicOffset : 0);
                state.block(GL_UNIFORM_BUFFER, unit, buffer, offset, GlBuffer.padBlock(range.size()));
            }
        } else if (bindings[binding] instanceof Binding.OfTexture image) {
            GlTexture texture = (GlTexture) image.texture();
            if (image.sampler() instanceof GlSampler sampler) {
                texture.bind(unit);
                sampler.bind(unit);
            } else {
                texture.bindImage(unit);
            }
        }
    }

    @Override
    public BindGroupDescriptor descriptor() {
        return descriptor;
    }

    @Override
    public String label() {
        return descriptor.label();
    }

    @Override
    public void close() {
        Arrays.fill(bindings, null);
    }
}

package dev.vestige.rhi.gl.core.internal.resource;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COMPARE_REF_TO_TEXTURE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SAMPLER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_COMPARE_FUNC;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_COMPARE_MODE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_MAG_FILTER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_MAX_ANISOTROPY;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_MIN_FILTER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_WRAP_R;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_WRAP_S;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_WRAP_T;

import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.driver.GlValues;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;

/** A sampler object. */
public final class GlSampler extends GlResource implements Sampler {
    private final SamplerDescriptor descriptor;
    private final int name;

    public GlSampler(Session session, SamplerDescriptor descriptor, int maxAnisotropy) {
        super(session, descriptor.label());
        this.descriptor = descriptor;
        Gl gl = session.enter();
        name = gl.genSampler();
        gl.samplerParameteri(
                name, GL_TEXTURE_MAG_FILTER, GlValues.of(descriptor.magnify(), SamplerDescriptor.MipFilter.NONE));
        gl.samplerParameteri(name, GL_TEXTURE_MIN_FILTER, GlValues.of(descriptor.minify(), descriptor.mips()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_S, GlValues.of(descriptor.wrapU()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_T, GlValues.of(descriptor.wrapV()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_R, GlValues.of(descriptor.wrapW()));
        int anisotropy = Math.min(descriptor.anisotropy(), maxAnisotropy);
        if (anisotropy > 1) {
            gl.samplerParameteri(name, GL_TEXTURE_MAX_ANISOTROPY, anisotropy);
        }
        Compare compare = descriptor.compare();
        if (compare != null) {
            gl.samplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            gl.samplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GlValues.of(compare));
        }
        session.messages().label(GL_SAMPLER, name, label());
    }

    public void bind(int unit) {
        session.state().bindings().sampler(unit, name);
    }

    @Override
    public SamplerDescriptor descriptor() {
        return descriptor;
    }

    @Override
    protected void delete(Gl gl) {
        session.state().bindings().deleteSampler(name);
    }
}

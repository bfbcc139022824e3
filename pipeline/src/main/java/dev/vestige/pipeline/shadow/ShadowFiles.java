package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.SamplerDescriptor.Filter;
import dev.vestige.rhi.resource.SamplerDescriptor.MipFilter;

/** The package's GLSL, and the sampler that it reads depth with. */
final class ShadowFiles {
    /** Gives 1 where a point is lit. Depth is reversed, so a blank texel hides nothing. */
    static final SamplerDescriptor COMPARING = SamplerDescriptor.nearest("shadow")
            .withFilters(Filter.LINEAR, Filter.LINEAR, MipFilter.NONE)
            .withCompare(Compare.GREATER_OR_EQUAL);

    private ShadowFiles() {}

    static Glsl read(String file) {
        return Glsl.read("vestige/" + file, ShadowFiles.class.getResourceAsStream(file));
    }
}

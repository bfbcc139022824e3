package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.BindGroupLayout;

/** Set 0, which every stage of a frame has. */
public interface SharedBindings {
    BindGroupLayout layout();

    /** The text of {@code vestige/frame.glsl}. */
    Glsl declarations();

    /** Binds the set, as seen from the frame's camera. */
    void bind(Commands commands);
}

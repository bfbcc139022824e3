package dev.vestige.pipeline.internal.compose;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.frame.TopStage;
import java.util.Locale;

/** A picture has straight alpha, but blending onto one that is not opaque is right only while it is premultiplied. */
enum AlphaStage implements TopStage {
    PREMULTIPLY,
    UNPREMULTIPLY;

    private static final Glsl FUNCTIONS =
            Glsl.read("vestige/alpha.glsl", AlphaStage.class.getResourceAsStream("alpha.glsl"));

    @Override
    public Stage onto(Target picture) {
        return Stage.filtering(name().toLowerCase(Locale.ROOT), FUNCTIONS, picture);
    }
}

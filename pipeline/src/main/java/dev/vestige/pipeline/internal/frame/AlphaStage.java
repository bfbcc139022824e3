package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import java.util.Locale;

/** A picture has straight alpha, but blending onto one that is not opaque is right only while it is premultiplied. */
public enum AlphaStage implements TopStage {
    PREMULTIPLY,
    UNPREMULTIPLY,

    // A view may need both pairs, and no two of its stages share a name.
    DEBUG_PREMULTIPLY,
    DEBUG_UNPREMULTIPLY;

    private static final Glsl FUNCTIONS =
            Glsl.read("vestige/alpha.glsl", AlphaStage.class.getResourceAsStream("alpha.glsl"));

    /** Whether a view's picture needs these stages around what is blended onto it. */
    public static boolean areNeeded(ViewContext view) {
        return view.view().background().a() < 1;
    }

    @Override
    public Stage onto(Target picture) {
        return Stage.filtering(name().toLowerCase(Locale.ROOT).replace('_', '-'), FUNCTIONS, picture);
    }
}

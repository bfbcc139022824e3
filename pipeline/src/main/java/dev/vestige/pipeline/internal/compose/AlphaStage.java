package dev.vestige.pipeline.internal.compose;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.frame.TopStage;
import dev.vestige.pipeline.internal.immediate.StraightAlpha;
import java.util.Locale;

/** The conversions around what is laid over a picture that is not opaque. */
enum AlphaStage implements TopStage {
    PREMULTIPLY,
    UNPREMULTIPLY;

    @Override
    public Stage onto(Target picture) {
        return StraightAlpha.convert(name().toLowerCase(Locale.ROOT), picture);
    }
}

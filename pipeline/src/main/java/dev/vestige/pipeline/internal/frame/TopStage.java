package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.pipeline.Blend;

/** A stage that works on a view's finished picture, inside its last pass. It is known by its identity. */
public interface TopStage {
    Stage onto(Target picture);

    /** Draws that are blended by their straight alpha. */
    static TopStage drawing(String name, Drawing drawing) {
        return new TopStage() {
            @Override
            public Stage onto(Target picture) {
                return Stage.drawing(name, drawing).writes(picture).blends(Blend.ALPHA);
            }
        };
    }
}

package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.pipeline.Blend;

/**
 * Draws that go onto a view's finished picture, inside its last pass, blended by their straight alpha.
 *
 * @param name the stage's name
 * @param drawing its draws
 */
public record TopStage(String name, Drawing drawing) {
    Stage onto(Target picture) {
        return Stage.drawing(name, drawing).writes(picture).blends(Blend.ALPHA);
    }
}

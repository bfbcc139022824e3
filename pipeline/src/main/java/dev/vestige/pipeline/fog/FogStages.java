package dev.vestige.pipeline.fog;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.scene.material.Color;
import java.util.Objects;

/** Declares a view's fog: as a hook for whatever is fogged at its vertices, and as a stage for the opaque surfaces. */
final class FogStages {
    private static final Glsl DENSITY = read("height-fog.glsl");
    private static final Glsl STAGE = read("fog.glsl");

    private FogStages() {}

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, Fog.class.getResourceAsStream(file));
    }

    static void addTo(FrameBuilder frame, VectorParameter color, VectorParameter haze, VectorParameter layer) {
        frame.add(StageHook.of("height-fog", StageHook.Kind.FOG, DENSITY));
        frame.add(
                Point.AFTER_OPAQUE,
                Stage.filtering("fog", STAGE, frame.sceneColor())
                        .readsPixel(frame.viewDepth())
                        .withFile(DENSITY));
        frame.beforeDrawing(() -> {
            Fog fog = Objects.requireNonNull(frame.view().component(Fog.class));
            Color light = fog.color();
            color.set(light.r(), light.g(), light.b(), light.a());
            haze.set(fog.density(), fog.start(), fog.distance() == Fog.Distance.PLANAR ? 1 : 0, 0);
            layer.set(fog.layerDensity(), fog.layerHeight(), 1 / fog.layerThickness(), 0);
        });
    }
}

package dev.vestige.benchmarks.scenes;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.samples.play.Program;
import dev.vestige.samples.play.SceneProgram;
import java.util.List;
import java.util.OptionalInt;

/** The scenes that {@code bench} takes. */
public enum BenchScene {
    /** Many moving nodes. */
    OBJECTS,
    /** Very many still nodes, most of them out of view. */
    STATIC,
    /** The time from launch to a first frame. */
    STARTUP,
    /** The cubes of {@link #OBJECTS} through the RHI, a draw for each. */
    DRAWS;

    /** The ways in which it can be drawn. */
    public List<Variant> variants() {
        return this == DRAWS
                ? List.of(Variant.DEFAULT, Variant.REBIND, Variant.REBIND_FILL)
                : List.of(Variant.DEFAULT, Variant.PBR);
    }

    /** The format of its picture. */
    public Format format() {
        return this == DRAWS ? SeparateDraws.COLOR : Format.RGBA8_SRGB;
    }

    /** Builds the scene, which is posed by the first {@link Program#advance}. */
    public Program open(Device device, RenderSettings settings, Variant variant, OptionalInt count, int seedOffset) {
        return switch (this) {
            case OBJECTS ->
                new SceneProgram(
                        device,
                        settings,
                        new MovingCubes(Mover.all(count.orElse(Mover.USUAL_COUNT), seedOffset), variant.shading()));
            case STATIC ->
                new SceneProgram(
                        device,
                        settings,
                        new StillCubes(count.orElse(StillCubes.USUAL_COUNT), seedOffset, variant.shading()));
            case STARTUP -> new SceneProgram(device, settings, new OneCube(variant.shading()));
            case DRAWS -> new SeparateDraws(device, variant, count, seedOffset);
        };
    }
}

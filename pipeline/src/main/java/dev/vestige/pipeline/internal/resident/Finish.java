package dev.vestige.pipeline.internal.resident;

import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.material.Sides;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a material that decides its shader and fixed state, as opposed to its values.
 *
 * @param shading how it answers to light
 * @param alpha what its alpha means
 * @param sides which sides are drawn
 * @param emissive whether it gives off light
 * @param maps the maps that it has, in the order of their bindings
 */
public record Finish(Shading shading, AlphaMode alpha, Sides sides, boolean emissive, List<MapSlot> maps) {
    static Finish of(Material material) {
        List<MapSlot> maps = new ArrayList<>();
        for (MapSlot slot : MapSlot.values()) {
            if (material.map(slot) != null) {
                maps.add(slot);
            }
        }
        Color light = material.emissive();
        return new Finish(
                material.shading(),
                material.alphaMode(),
                material.sides(),
                light.r() + light.g() + light.b() > 0,
                maps);
    }

    // Written out because a record's generated methods take tens of milliseconds to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finish that
                && shading == that.shading
                && alpha == that.alpha
                && sides == that.sides
                && emissive == that.emissive
                && maps.equals(that.maps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shading, alpha, sides, emissive, maps);
    }
}

package dev.vestige.benchmarks.operations;

import dev.vestige.benchmarks.operations.Operation.Work;
import dev.vestige.features.foliage.plant.Bed;
import dev.vestige.features.foliage.plant.Blade;
import dev.vestige.features.foliage.plant.Plant;
import dev.vestige.features.foliage.plant.Scatter;
import dev.vestige.scene.material.Color;
import java.util.List;

/** Sowing and mowing, with the frame that follows. */
final class PlantOperations {
    static final List<Operation> ALL = List.of(
            new Operation("scatter", "blades", 100_000, 1_000_000, PlantOperations::scatter),
            new Operation("mow", "blades", 100_000, 1_000_000, PlantOperations::mow));

    private static final Plant GRASS = Plant.of(new Blade(0.05f, 0, Color.rgb(0, 0.1f, 0), Color.rgb(0.3f, 0.5f, 0)));

    private PlantOperations() {}

    private static Work scatter(Rig rig, int blades) {
        return () -> sow(rig, blades);
    }

    private static Work mow(Rig rig, int blades) {
        Bed bed = sow(rig, blades);
        return () -> {
            bed.removeWithin(0, 0, 2);
            rig.frame();
        };
    }

    /** Four to a square metre. */
    private static Bed sow(Rig rig, int blades) {
        float reach = (float) Math.sqrt(blades) / 4;
        Bed bed = Bed.addTo(rig.scene, GRASS)
                .scatter(Scatter.over(-reach, -reach, reach, reach, (x, z) -> 0.01f * x)
                        .withCount(blades)
                        .withSizes(0.3f, 0.7f)
                        .withSeed(rig.random.nextLong()));
        rig.frame();
        return bed;
    }
}

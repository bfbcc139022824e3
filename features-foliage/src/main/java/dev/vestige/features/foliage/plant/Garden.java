package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.scene.NodeComponents;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The plants of one scene on one device, from when it first has some. */
final class Garden implements AutoCloseable {
    private final EffectContext context;
    private final VectorParameter parameters;
    private final SwayingNodes nodes;
    private final Map<Bed, ResidentBed> residents = new HashMap<>();
    private @Nullable Beds beds;

    Garden(EffectContext context, VectorParameter parameters, NodeComponents<Swaying> swaying) {
        this.context = context;
        this.parameters = parameters;
        nodes = new SwayingNodes(context, swaying);
    }

    void update() {
        nodes.update();
        Beds now = context.scene().component(Beds.class);
        if (!Objects.equals(now, beds)) {
            beds = now;
            context.redeclare();
            for (Bed bed : List.copyOf(residents.keySet())) {
                if (!Beds.of(context.scene()).contains(bed)) {
                    Objects.requireNonNull(residents.remove(bed)).close();
                }
            }
        }
    }

    void declare(FrameBuilder frame) {
        ViewContext view = frame.view();
        Sight sight = new Sight(view);
        frame.beforeDrawing(() -> {
            PlantSettings own = view.component(PlantSettings.class);
            PlantSettings settings = own == null ? PlantSettings.DEFAULT : own;
            sight.follow(settings);
            parameters.set(
                    PlantSettings.FULL_PUSH * settings.strength(), settings.randomness(), sight.pixelsPerMetre, 0);
        });
        Bending bending = Bending.of(frame);
        nodes.declare(frame, bending);
        PlantShaders shaders = new PlantShaders(view.settings(), bending.glsl());
        for (Bed bed : Beds.of(context.scene())) {
            ResidentBed resident = residents.computeIfAbsent(bed, planted -> new ResidentBed(context, planted));
            BedDrawing.declare(frame, context.device(), resident, sight, shaders);
        }
    }

    @Override
    public void close() {
        residents.values().forEach(ResidentBed::close);
        residents.clear();
    }
}

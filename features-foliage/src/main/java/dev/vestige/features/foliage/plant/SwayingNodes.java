package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.scene.Node;
import dev.vestige.scene.NodeComponents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector4f;

/** Keeps the hook that turns a scene's {@link Swaying} nodes in step with them. */
final class SwayingNodes {
    /** The most that {@code bend.glsl} turns anything. */
    private static final double MOST_RADIANS = Math.PI / 2;

    private final EffectContext context;
    private final NodeComponents<Swaying> components;
    private final List<Node> known = new ArrayList<>();
    private final Map<String, MaterialHook> hooks = new HashMap<>();
    private long version = -1;
    private float padding;

    SwayingNodes(EffectContext context, NodeComponents<Swaying> components) {
        this.context = context;
        this.components = components;
    }

    void update() {
        if (version == components.version()) return;
        version = components.version();
        for (Node node : known) {
            if (!node.isRemoved()) context.refresh(node);
        }
        known.clear();
        double farthest = 0;
        for (int i = 0; i < components.size(); i++) {
            Swaying swaying = components.component(i);
            known.add(components.node(i));
            context.refresh(components.node(i));
            farthest =
                    Math.max(farthest, 2 * swaying.reachMetres() * Math.sin(swaying.flexibility() * MOST_RADIANS / 2));
        }
        if (farthest > padding) {
            // With room to spare, since a new hook has every surface bound again.
            padding = (float) (1.25 * farthest);
            context.redeclare();
        }
    }

    /** Adds the hook if a node needs it, or if it is what has the geometry stages read the field for the beds. */
    void declare(FrameBuilder frame, Bending bending) {
        if (bending.isCalm()) return;
        boolean anySway = frame.watch(view -> components.size() > 0);
        if (!anySway && bending.reads().isEmpty()) return;
        String id = Glsl.identifier(bending.name());
        Glsl source = new Glsl(
                "vestige/swaying.glsl",
                bending.glsl().text() + "#define SWAYING " + id + "\n#define SWAYING_DATA " + id + "Data\n"
                        + PlantShaders.read("swaying.glsl").text());
        MaterialHook hook = hooks.get(bending.name());
        if (hook == null
                || hook.boundsPadding() != padding
                || !hook.source().equals(source)
                || !hook.reads().equals(bending.reads())) {
            hook = MaterialHook.vertex(bending.name(), source, padding)
                    .onlyOn(node -> node.component(Swaying.class) != null)
                    .withInstanceData(SwayingNodes::describe);
            for (Target target : bending.reads()) hook = hook.reading(target);
            hooks.put(bending.name(), hook);
        }
        frame.add(hook);
    }

    private static void describe(Node node, Vector4f data) {
        data.set(Objects.requireNonNull(node.component(Swaying.class)).flexibility(), 0, 0, 0);
    }
}

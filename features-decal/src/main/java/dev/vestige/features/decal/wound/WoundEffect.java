package dev.vestige.features.decal.wound;

import dev.vestige.features.decal.art.MarkAtlas;
import dev.vestige.features.decal.art.MarkGlsl;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Commands;
import dev.vestige.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds the hook that draws wounds, from a scene's first wound on. */
final class WoundEffect implements Effect {
    private final EffectContext context;
    private final VectorParameter shownParameter;
    private final VectorParameter clockParameter;
    private @Nullable ResidentWounds resident;
    private @Nullable MaterialHook hook;
    private boolean hookHasRelief;
    private int shown;

    WoundEffect(EffectContext context) {
        this.context = context;
        shownParameter = context.vector("wounds-shown");
        clockParameter = context.vector("wounds-clock");
    }

    @Override
    public void update(Commands commands) {
        Scene scene = context.scene();
        Wounds wounds = scene.component(Wounds.class);
        if (wounds == null) return;
        wounds.flush();
        if (resident == null) {
            if (wounds.bodies().size() == 0) return;
            resident = new ResidentWounds(context, wounds);
            context.redeclare();
        }
        resident.catchUp();
        float epoch = Sheet.epochOf(scene.time());
        clockParameter.set(epoch, (float) (scene.time() - epoch), 0, 0);
    }

    @Override
    public void declare(FrameBuilder frame) {
        ResidentWounds drawn = resident;
        if (drawn == null) return;
        MarkAtlas atlas = MarkAtlas.of(context);
        List<Target> reads = List.of(frame.watch(view -> drawn.target()), frame.watch(view -> atlas.target()));
        boolean relief = frame.watch(view -> drawn.hasRelief());
        if (hook == null || !hook.reads().equals(reads) || hookHasRelief != relief) {
            hookHasRelief = relief;
            hook = MaterialHook.surface("wounds", source(relief))
                    .onlyOn(drawn::appliesTo)
                    .withInstanceData(drawn::describe)
                    .withVaryings(2)
                    .reading(reads.get(0))
                    .reading(reads.get(1));
        }
        frame.add(hook);
        if (frame.watch(view -> drawn.isFull())) {
            frame.decline("some wounds", "the device's largest table has no room for so many wounded characters");
        }
        ViewContext view = frame.view();
        Wounds wounds = Wounds.of(context.scene());
        frame.beforeDrawing(() -> show(wounds.capacity().shownAt(view.settings().quality())));
    }

    private void show(int count) {
        if (count != shown) shownParameter.set(count, 0, 0, 0);
        shown = count;
    }

    private static Glsl source(boolean relief) {
        Glsl own = Glsl.read("wounds.glsl", WoundEffect.class.getResourceAsStream("wounds.glsl"));
        return new Glsl(
                own.name(),
                "#define WOUND_TABLE_WIDTH " + Table.WIDTH + "u\n" + (relief ? "#define WOUND_RELIEF\n" : "")
                        + "#ifdef FRAGMENT\n" + MarkGlsl.MARK.text() + MarkGlsl.SURFACE.text() + "#endif\n#line 1\n"
                        + own.text());
    }

    @Override
    public void close() {
        if (resident != null) resident.close();
    }
}

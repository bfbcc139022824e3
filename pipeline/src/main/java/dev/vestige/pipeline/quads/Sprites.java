package dev.vestige.pipeline.quads;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.view.View;
import java.util.List;
import java.util.Map;

/** Adds a view's sprites to the stages of translucent surfaces. */
final class Sprites {
    private static final QuadShader HARD = new QuadShader(read("sprite.vert"), read("sprite.frag"), Map.of());
    private static final QuadShader SOFT = new QuadShader(HARD.vertex(), HARD.fragment(), Map.of("SOFT_SPRITES", "1"));

    private Sprites() {}

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, Sprites.class.getResourceAsStream(file));
    }

    static void declare(EffectContext context, FrameBuilder frame) {
        declare(context, frame, Translucency.ORDINARY, GeometryPass.TRANSLUCENT);
        declare(context, frame, Translucency.SEPARATE, GeometryPass.EFFECTS);
    }

    private static void declare(EffectContext context, FrameBuilder frame, Translucency kind, GeometryPass pass) {
        boolean soft = frame.watch(view -> hasSoft(view.view(), kind));
        QuadDrawing drawing = QuadDrawing.declare(
                context,
                frame,
                pass + " quads",
                soft ? SOFT : HARD,
                style -> style instanceof Sprite sprite && sprite.translucency() == kind);
        if (drawing != null) {
            frame.draw(drawing, pass);
        }
        if (soft) {
            frame.readViewDepthIn(pass);
        }
    }

    private static boolean hasSoft(View view, Translucency kind) {
        List<Quads> sets = Quads.in(view.scene());
        for (int i = 0; i < sets.size(); i++) {
            if (sets.get(i).style() instanceof Sprite sprite
                    && sprite.translucency() == kind
                    && sprite.softEdgeMetres() > 0
                    && sets.get(i).isShownIn(view)) {
                return true;
            }
        }
        return false;
    }
}

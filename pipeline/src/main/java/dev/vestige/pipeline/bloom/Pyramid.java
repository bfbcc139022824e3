package dev.vestige.pipeline.bloom;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.resource.Format;

/**
 * Bloom's targets and stages. The four levels that make the glow have the same rows whatever the picture's, so the glow
 * has one size on every screen. Quality adds finer levels before them, which only make it steadier and smoother.
 */
final class Pyramid {
    private static final int LEVELS = 4;
    private static final int ROWS = 90;

    /** Keeps the finest level within the 2048 texels that every device allows. */
    private static final int MOST_COLUMNS = 512;

    private static final Glsl BRIGHT = read("bright.glsl");
    private static final Glsl HALVE = read("halve.glsl");
    private static final Glsl ENLARGE = read("enlarge.glsl");
    private static final Glsl ADD = read("bloom.glsl");

    private final Format format;
    private final int columns;
    private final int finerLevels;
    private final boolean smooths;
    private final int tapsAcross;
    private final int tapsDown;

    Pyramid(ViewContext view, Format format) {
        this.format = format;
        columns = columns(view);
        finerLevels = finerLevels(view);
        smooths = smooths(view);
        tapsAcross = taps(view.sceneWidth(), firstColumns());
        tapsDown = taps(view.sceneHeight(), firstRows());
    }

    private static Glsl read(String file) {
        return Glsl.read("vestige/bloom/" + file, Pyramid.class.getResourceAsStream(file));
    }

    private static int columns(ViewContext view) {
        return Math.min((ROWS * view.width() - 1) / view.height() + 1, MOST_COLUMNS);
    }

    private static int finerLevels(ViewContext view) {
        int levels =
                switch (view.settings().quality()) {
                    case LOW -> 0;
                    case MEDIUM, HIGH -> 1;
                    case EPIC -> 2;
                };
        while (levels > 0 && ROWS << levels > view.height()) {
            levels--;
        }
        return levels;
    }

    private static boolean smooths(ViewContext view) {
        return finerLevels(view) > 0 && view.settings().quality() != Quality.MEDIUM;
    }

    /** The most pixels that one cell touches, along one side. */
    private static int taps(int pixels, int cells) {
        return pixels / cells + (pixels % cells == 0 ? 0 : 2);
    }

    /** Whether a view would get this same pyramid. */
    boolean suits(ViewContext view) {
        return columns == columns(view)
                && finerLevels == finerLevels(view)
                && smooths == smooths(view)
                && tapsAcross == taps(view.sceneWidth(), firstColumns())
                && tapsDown == taps(view.sceneHeight(), firstRows());
    }

    int firstColumns() {
        return columns << finerLevels;
    }

    int firstRows() {
        return ROWS << finerLevels;
    }

    void addTo(FrameBuilder frame) {
        Target[] levels = addLevels(frame);
        Target glow = target(smooths ? "bloom-gathered" : "bloom-glow", 0);
        Stage gather = Stage.filling("bloom-gather", ENLARGE, glow).defines("BLOOM_GATHER", "1");
        for (Target level : levels) {
            gather = gather.readsAnywhere(level);
        }
        frame.add(Point.AFTER_EFFECTS, gather);
        if (smooths) {
            Target gathered = glow;
            glow = target("bloom-glow", -1);
            frame.add(
                    Point.AFTER_EFFECTS,
                    Stage.filling("bloom-smooth", ENLARGE, glow).readsAnywhere(gathered));
        }
        frame.add(
                Point.BEFORE_TONE_MAPPING,
                Stage.filtering("bloom", ADD, frame.finalColor()).readsAnywhere(glow));
    }

    /** Adds the way down, and returns the levels that make the glow. */
    private Target[] addLevels(FrameBuilder frame) {
        Target[] levels = new Target[LEVELS];
        Target level = level(-finerLevels);
        frame.add(
                Point.AFTER_EFFECTS,
                Stage.filling("bloom-bright", BRIGHT, level)
                        .readsAnywhere(frame.sceneColor())
                        .calls(StageHook.Kind.WARP)
                        .defines("BLOOM_TAPS_ACROSS", Integer.toString(tapsAcross))
                        .defines("BLOOM_TAPS_DOWN", Integer.toString(tapsDown)));
        levels[0] = level;
        for (int index = 1 - finerLevels; index < LEVELS; index++) {
            Target source = level;
            level = level(index);
            levels[Math.max(index, 0)] = level;
            String name = "bloom-halve-" + (index + finerLevels);
            frame.add(
                    Point.AFTER_EFFECTS,
                    Stage.filling(name, HALVE, level)
                            .readsAnywhere(source)
                            .defines("BLOOM_HALVE", Glsl.identifier(name))
                            .defines("BLOOM_SOURCE", Glsl.identifier(source.name()) + "Sampler"));
        }
        return levels;
    }

    private Target level(int index) {
        return target(index < 0 ? "bloom-fine-" + -index : "bloom-level-" + index, index);
    }

    /** A target with the size of a level; those before level 0 are the finer ones. */
    private Target target(String name, int level) {
        return Target.of(name, format, Size.fixed(side(columns, level), side(ROWS, level)));
    }

    private static int side(int texels, int level) {
        return level < 0 ? texels << -level : ((texels - 1) >> level) + 1;
    }
}

package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.scene.Lens;
import dev.vestige.scene.mesh.Likeness;
import java.util.List;
import java.util.Map;

/**
 * How one kind of plant loses detail with distance. {@code plant.vert} decides for each plant; this gives bounds on its answers for
 * a whole tile. Pixels are those of high quality: other qualities and the setting's detail scale them.
 */
final class Thinning {
    /** Blades are thinned once they are narrower than this. */
    private static final float BLADE_PIXELS = 2.4f;

    /** Meshes are thinned once they reach less far than this. */
    private static final float MESH_PIXELS = 5;

    /** But no farther than leaves them this far apart, so that lone plants stay. */
    private static final float SPACING_PIXELS = 12;

    /** A blade that is no taller than this is one triangle. */
    private static final float TRIANGLE_PIXELS = 40;

    private static final float LEAST_BLADES = 1 / 32f;
    private static final float LEAST_MESHES = 1 / 8f;

    /** The share of the kept plants that are dwindling. */
    private static final float FADING = 0.3f;

    /** What {@link #share} judges by: a blade's width, or the reach of a mesh of size 1. */
    final float metres;

    private final boolean isBlade;
    private final float reach;
    private final float padding;

    /** For each coarser level, the most pixels that a metre of a plant of size 1 may span. */
    private final float[] limits;

    Thinning(Plant plant, boolean simplified) {
        float farthest = 0;
        float moved = 0;
        for (Piece piece : plant.pieces) {
            farthest = Math.max(farthest, piece.reach());
            moved = Math.max(moved, piece.material().shader().paddingMetres());
        }
        Blade blade = plant.blade;
        isBlade = blade != null;
        padding = moved;
        reach = blade == null ? farthest : (float) Math.hypot(1, blade.droop());
        metres = blade == null ? farthest : blade.widthMetres();
        limits = !simplified ? new float[0] : isBlade ? new float[] {TRIANGLE_PIXELS} : limits(plant.pieces);
    }

    /** A level may be off by one pixel. A piece that has run out of levels keeps its last. */
    private static float[] limits(List<Piece> pieces) {
        int levels = 0;
        for (Piece piece : pieces) {
            levels = Math.max(levels, piece.mesh().levels(Likeness.LOOK).size());
        }
        float[] limits = new float[levels];
        for (int level = 0; level < levels; level++) {
            float error = 0;
            for (Piece piece : pieces) error = Math.max(error, piece.error(level + 1));
            limits[level] = 1 / error;
        }
        return limits;
    }

    static void define(Map<String, String> macros) {
        macros.put("BLADE_PIXELS", Float.toString(BLADE_PIXELS));
        macros.put("MESH_PIXELS", Float.toString(MESH_PIXELS));
        macros.put("SPACING_PIXELS", Float.toString(SPACING_PIXELS));
        macros.put("TRIANGLE_PIXELS", Float.toString(TRIANGLE_PIXELS));
        macros.put("LEAST_BLADES", Float.toString(LEAST_BLADES));
        macros.put("LEAST_MESHES", Float.toString(LEAST_MESHES));
        macros.put("FADING", Float.toString(FADING));
    }

    /** The pixels that a metre counts for: at a distance of 1 m in perspective, or else anywhere. */
    static float pixelsPerMetre(ViewContext view, PlantSettings settings) {

        Lens lens = view.view().camera().lens();
        double metresHigh = lens instanceof Lens.Perspective perspective
                ? 2 * Math.tan(perspective.fovY() / 2)
                : ((Lens.Orthographic) lens).height();
        float quality =
                switch (view.settings().quality()) {
                    case LOW -> 0.5f;
                    case MEDIUM -> 0.7f;
                    case HIGH -> 1;
                    case EPIC -> 2;
                };
        return (float) (view.sceneHeight() / metresHigh) * quality * settings.detail();
    }

    /** How many levels there are, with the whole plant. */
    int levels() {
        return limits.length + 1;
    }

    int level(float pixelsPerMetre, float size) {
        int level = 0;
        while (level < limits.length && size * pixelsPerMetre <= limits[level]) level++;
        return level;
    }

    /** The share of a tile that is drawn, at most 1. */
    float share(float pixelsPerMetre, float size, float spacing) {
        if (Float.isInfinite(pixelsPerMetre)) return 1;
        float seen = metres * pixelsPerMetre * (isBlade ? 1 / BLADE_PIXELS : size / MESH_PIXELS);
        float share =
                isBlade ? Math.max(seen * (float) Math.sqrt(seen), LEAST_BLADES) : Math.max(seen * seen, LEAST_MESHES);
        float apart = spacing * pixelsPerMetre / SPACING_PIXELS;
        return Math.min(Math.max(share, apart * apart), 1);
    }

    /** How far from its root any vertex of a plant can be, however it is grown, moved and turned. */
    float reach(float size, float leastShare) {
        float growth = 1 / (leastShare * (1 - FADING / 2));
        return padding + (isBlade ? size * reach + 0.6f * metres * growth : size * reach * (float) Math.sqrt(growth));
    }
}

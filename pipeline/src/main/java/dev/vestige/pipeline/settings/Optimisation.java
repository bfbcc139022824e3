package dev.vestige.pipeline.settings;

import java.util.Locale;

/** Work that the renderer saves by default. Turning one off, by its {@link #id}, is for tests and measurements. */
public enum Optimisation {
    /** Placements of one mesh that share a shader and textures are one draw. */
    INSTANCING,
    /** What lies outside the view is not drawn. */
    CULLING,
    /** Distant meshes are drawn with fewer triangles. */
    LOD,

    /** A pre-pass writes view depth for the stages that need it before the scene is drawn. Without it, those decline. */
    DEPTH_W,

    /** Neighbouring stages share a render pass. */
    PASS_MERGING,
    /** Neighbouring full-screen stages share a draw, and surfaces are tone-mapped in their own shader when they can be. */
    STAGE_FUSION;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The name that {@link RenderSettings#without} takes, such as {@code pass-merging}. */
    public String id() {
        return id;
    }
}

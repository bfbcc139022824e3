package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Finish;
import dev.vestige.pipeline.internal.resident.Key;
import dev.vestige.pipeline.internal.resident.MeshLayout;
import dev.vestige.pipeline.settings.RenderSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The variants that a scene has needed, each made once. */
public final class Variants {
    private final RenderSettings settings;
    private final Map<Key, Variant> known = new HashMap<>();
    private final Map<Finish, Finish> emitting = new HashMap<>();
    private final Key probe = new Key();

    public Variants(RenderSettings settings) {
        this.settings = settings;
    }

    /** Has all the variants of a finish give off light from now on, so that a node which does so keeps its draw. */
    public void letEmit(Finish finish) {
        emitting.put(finish, finish.emitting());
    }

    /** A variant, or the one that {@link #letEmit} has put in its place. */
    public Variant current(Variant variant) {
        return of(variant.mesh, variant.finish, variant.skinned, variant.mirrored, variant.hooks);
    }

    public Variant of(MeshLayout mesh, Finish asked, boolean skinned, boolean mirrored, List<MaterialHook> hooks) {
        Finish finish = emitting.getOrDefault(asked, asked);
        Key key = probe.set(mesh, finish, hooks, (skinned ? 1 : 0) | (mirrored ? 2 : 0));
        Variant variant = known.get(key);
        if (variant == null) {
            variant = new Variant(known.size(), mesh, finish, skinned, mirrored, hooks, settings);
            known.put(key.copy(), variant);
        }
        return variant;
    }

    /** A number above every variant's id. */
    public int count() {
        return known.size();
    }
}

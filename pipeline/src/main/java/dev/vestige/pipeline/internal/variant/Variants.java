package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Finish;
import dev.vestige.pipeline.internal.resident.MeshLayout;
import dev.vestige.pipeline.settings.RenderSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variants that a scene has needed, each made once. */
public final class Variants {
    private final RenderSettings settings;
    private final Map<List<Object>, Variant> known = new HashMap<>();
    private final Set<Finish> emitting = new HashSet<>();

    public Variants(RenderSettings settings) {
        this.settings = settings;
    }

    /** Has all the variants of a finish give off light from now on, so that a node which does so keeps its draw. */
    public void letEmit(Finish finish) {
        emitting.add(finish);
    }

    /** A variant, or the one that {@link #letEmit} has put in its place. */
    public Variant current(Variant variant) {
        return of(variant.mesh, variant.finish, variant.skinned, variant.mirrored, variant.hooks);
    }

    public Variant of(MeshLayout mesh, Finish asked, boolean skinned, boolean mirrored, List<MaterialHook> hooks) {
        Finish finish = !emitting.isEmpty() && emitting.contains(asked) ? asked.emitting() : asked;
        List<Object> key = List.of(mesh, finish, skinned, mirrored, hooks);
        Variant variant = known.get(key);
        if (variant == null) {
            variant = new Variant(known.size(), mesh, finish, skinned, mirrored, hooks, settings);
            known.put(key, variant);
        }
        return variant;
    }

    /** A number above every variant's id. */
    public int count() {
        return known.size();
    }
}

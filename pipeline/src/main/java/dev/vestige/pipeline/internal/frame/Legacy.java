package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.Keepsake;
import dev.vestige.pipeline.internal.resident.Resident;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a scene's effects hand over to their successors. Whoever retains it across a change of settings keeps that alive. */
public final class Legacy extends Resident {
    private final Map<String, Keepsake> byFeature = new HashMap<>();

    private Legacy(Object key) {
        super(key, List.of());
    }

    /** Has a scene's effects hand over, if it has any under these features. An earlier legacy that still waits is kept. */
    public static Legacy collect(Residents residents, Scene scene, Features retiring) {
        Legacy found = find(residents, scene);
        Legacy legacy = found != null ? found : residents.add(new Legacy(keyOf(scene)));
        SceneState state = SceneState.find(residents, scene, retiring);
        if (state != null) {
            state.handOver(legacy);
        }
        return legacy;
    }

    static @Nullable Legacy find(Residents residents, Scene scene) {
        return residents.find(keyOf(scene), Legacy.class);
    }

    private static Object keyOf(Scene scene) {
        return List.of(scene, Legacy.class);
    }

    void takeFrom(String feature, Effect effect) {
        Keepsake kept = effect.handOver();
        if (kept != null) {
            byFeature.put(feature, kept);
        }
    }

    void giveTo(String feature, Effect effect) {
        Keepsake kept = byFeature.remove(feature);
        if (kept != null) {
            effect.takeOver(kept);
        }
    }

    /** Moves all that waits here into the scene. */
    public void saveToScene() {
        for (Keepsake kept : byFeature.values()) {
            kept.saveToScene();
        }
        free();
    }

    @Override
    protected void free() {
        for (Keepsake unclaimed : byFeature.values()) {
            unclaimed.close();
        }
        byFeature.clear();
    }
}

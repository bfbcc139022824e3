package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** The scenes that a renderer keeps on the device. One that a program has stopped drawing is let go. */
public final class RecentScenes implements AutoCloseable {
    private static final int MOST_SCENES = 16;
    private static final int MOST_IDLE_FRAMES = 600;

    /** From the longest unused to the latest. */
    private final List<Entry> entries = new ArrayList<>();

    private final Residents residents;
    private long frames;

    private static final class Entry {
        final SceneRenderer renderer;
        long lastFrame;

        Entry(SceneRenderer renderer) {
            this.renderer = renderer;
        }
    }

    public RecentScenes(Residents residents) {
        this.residents = residents;
    }

    /** The renderer of a scene that is about to be drawn. The features and settings count only if it is new. */
    public SceneRenderer take(Scene scene, Features features, RenderSettings settings) {
        int index = indexOf(scene);
        Entry entry =
                index < 0 ? new Entry(new SceneRenderer(scene, residents, features, settings)) : entries.remove(index);
        entry.lastFrame = ++frames;
        entries.add(entry);
        while (entries.size() > MOST_SCENES || frames - entries.get(0).lastFrame > MOST_IDLE_FRAMES) {
            entries.remove(0).renderer.close();
        }
        return entry.renderer;
    }

    public void release(Scene scene) {
        int index = indexOf(scene);
        if (index >= 0) {
            entries.remove(index).renderer.close();
        }
    }

    /** Releases what was made for an output texture. */
    public void forget(Texture output) {
        for (Entry entry : entries) {
            entry.renderer.forget(output);
        }
    }

    private int indexOf(Scene scene) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).renderer.scene().equals(scene)) {
                return i;
            }
        }
        return -1;
    }

    /** Lets every scene go. Others may be taken afterwards. */
    @Override
    public void close() {
        while (!entries.isEmpty()) {
            entries.remove(0).renderer.close();
        }
    }
}

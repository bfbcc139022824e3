package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.internal.mirror.Mirror;
import dev.vestige.pipeline.internal.shader.ParameterBlock;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The effects at work on one scene, and the context that they share. */
final class Effects implements EffectContext, AutoCloseable {
    private final Device device;
    private final Scene scene;
    private final RenderSettings settings;
    private final ParameterBlock block;
    private final Mirror mirror;
    private final List<String> names = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();
    private boolean redeclaring = true;
    private @Nullable Camera camera;
    private int width;
    private int height;

    Effects(Device device, Scene scene, RenderSettings settings, ParameterBlock block, Mirror mirror) {
        this.device = device;
        this.scene = scene;
        this.settings = settings;
        this.block = block;
        this.mirror = mirror;
    }

    void attach(List<RenderFeature> features) {
        try {
            for (RenderFeature feature : features) {
                effects.add(feature.attach(this));
                names.add(feature.name());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Starts a frame, and returns whether it must be declared anew. */
    boolean update(Camera frameCamera, int frameWidth, int frameHeight) {
        camera = frameCamera;
        width = frameWidth;
        height = frameHeight;
        for (int i = 0; i < effects.size(); i++) {
            effects.get(i).update(device.commands());
        }
        return redeclaring;
    }

    void declare(Declaration declaration) {
        redeclaring = false;
        for (int i = 0; i < effects.size(); i++) {
            declaration.ask(names.get(i), effects.get(i));
        }
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public RenderSettings settings() {
        return settings;
    }

    @Override
    public Camera camera() {
        if (camera == null) {
            throw new IllegalStateException("there is no camera until the effect's first update");
        }
        return camera;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public VectorParameter vector(String name) {
        return block.vector(name);
    }

    @Override
    public MatrixParameter matrix(String name) {
        return block.matrix(name);
    }

    @Override
    public void redeclare() {
        redeclaring = true;
    }

    @Override
    public void refresh(Node node) {
        mirror.refresh(node);
    }

    @Override
    public void close() {
        while (!effects.isEmpty()) {
            effects.remove(effects.size() - 1).close();
        }
    }
}

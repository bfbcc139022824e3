package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.internal.mirror.Mirror;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.internal.shader.ParameterBlock;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Scene;
import dev.vestige.scene.ToneMapping;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Draws one scene under one set of settings. */
public final class SceneRenderer implements AutoCloseable {
    private final Scene scene;
    private final RenderSettings settings;
    private final Residents residents;
    private final SceneTargets targets;
    private final FrameParameters parameters;
    private final Mirror mirror;
    private final Effects effects;
    private final FrameBindings bindings;
    private final Viewpoints viewpoints;

    /** The frame without blended surfaces and with them. Both are kept, since such surfaces often come and go. */
    private final @Nullable Frame[] frames = new Frame[2];

    private @Nullable Declaration declaration;

    public SceneRenderer(Scene scene, Residents residents, Features features, RenderSettings settings) {
        this.scene = scene;
        this.settings = settings;
        this.residents = residents;
        ParameterBlock block = new ParameterBlock();
        targets = new SceneTargets(residents.device().capabilities());
        parameters = new FrameParameters(block);
        mirror = new Mirror(scene, residents, settings);
        effects = new Effects(residents.device(), scene, settings, block, mirror);
        effects.attach(features.accepted());
        bindings = new FrameBindings(residents.cache(), block);
        viewpoints = new Viewpoints(mirror, settings, bindings);
    }

    public Scene scene() {
        return scene;
    }

    /** Records a frame, and notes in the log what it did. */
    public void render(Camera camera, Texture output, FrameLog log) {
        int width = output.descriptor().width();
        int height = output.descriptor().height();
        boolean lit = settings.show() == Show.LIT;
        ToneMapping curve = lit ? scene.toneMapping() : ToneMapping.NONE;
        float exposure = lit ? scene.exposure() : 1;
        log.begin();

        Declaration declared = declared(effects.update(camera, width, height));
        mirror.sync();
        residents.sweep();
        Frame frame = frame(declared, curve);

        bindings.prepare(declared.viewpointCount(), residents.heap().upload());
        targets.setBackground(scene.background(), exposure, curve);
        parameters.setScene(scene, exposure);
        viewpoints.look(0, parameters.setCamera(camera, width, height));
        for (int i = 0; i < frame.depthViewpoints.size(); i++) {
            int viewpoint = frame.depthViewpoints.get(i);
            parameters.setProjection(declared.matrixOf(viewpoint));
            viewpoints.look(viewpoint, declared.matrixOf(viewpoint));
        }
        frame.graph.record(output);
        log.end(frame, width, height);
    }

    private Declaration declared(boolean anew) {
        Declaration current = declaration;
        if (anew || current == null) {
            declaration = null;
            closeFrames();
            current = new Declaration(targets, viewpoints);
            effects.declare(current);
            mirror.setHooks(current.hooks());
            declaration = current;
        }
        return current;
    }

    private Frame frame(Declaration declared, ToneMapping curve) {
        int index = mirror.hasBlended() ? 1 : 0;
        Frame frame = frames[index];
        if (frame != null && frame.curve != curve) {
            closeFrames();
            frame = null;
        }
        if (frame == null) {
            frame = new Frame(declared, mirror.hasBlended(), curve, settings, residents.cache(), bindings);
            frames[index] = frame;
        }
        return frame;
    }

    /** Releases what was made for an output texture. */
    public void forget(Texture output) {
        for (Frame frame : frames) {
            if (frame != null) {
                frame.graph.forget(output);
            }
        }
    }

    private void closeFrames() {
        for (Frame frame : frames) {
            if (frame != null) {
                frame.close();
            }
        }
        Arrays.fill(frames, null);
    }

    @Override
    public void close() {
        closeFrames();
        viewpoints.close();
        bindings.close();
        mirror.close();
        effects.close();
    }
}

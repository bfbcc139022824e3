package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.mesh.Likeness;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** What one matrix sees of a scene. Its queues are kept for as long as neither the matrix nor the scene changes. */
public final class Viewpoint implements AutoCloseable {
    private final Mirror mirror;
    private final boolean culling;
    private final DrawQueue solid;
    private final DrawQueue shapes;
    private final DrawQueue blended;
    private final DrawQueue effects;
    private final SlotList visible = new SlotList();
    private final Matrix4f seenThrough = new Matrix4f();
    private int seenLayers;
    private int seenPixels;
    private float seenError;
    private Selection seenSelection = Selection.VISIBLE;
    private long seenRevision = -1;
    private boolean withShapes;

    public Viewpoint(Mirror mirror, RenderSettings settings) {
        this.mirror = mirror;
        culling = settings.uses(Optimisation.CULLING);
        boolean instancing = settings.uses(Optimisation.INSTANCING);
        solid = new DrawQueue(mirror, GeometryPass.OPAQUE, instancing);
        shapes = new DrawQueue(mirror, GeometryPass.OPAQUE, instancing);
        blended = new DrawQueue(mirror, GeometryPass.TRANSLUCENT, instancing);
        effects = new DrawQueue(mirror, GeometryPass.EFFECTS, instancing);
    }

    /** Whether depth is drawn from a queue of its own, with the fewer triangles that keep shape alone at half size. */
    public void setShapesApart(boolean apart) {
        if (apart != withShapes) {
            seenRevision = -1;
        }
        withShapes = apart;
    }

    /**
     * Fills the queues, outside a pass.
     *
     * @param viewProjection from the world to clip space, with depth from 0 (near) to 1
     * @param layers a bit for each layer to show
     * @param selection which of the nodes on them to draw
     * @param withBlended whether the blended queue will be drawn; the same in every call
     */
    public void look(
            Matrix4fc viewProjection,
            int layers,
            Selection selection,
            boolean withBlended,
            int pixelsHigh,
            float errorPixels) {
        if (seenRevision == mirror.revision()
                && seenLayers == layers
                && seenPixels == pixelsHigh
                && seenError == errorPixels
                && seenSelection == selection
                && seenThrough.equals(viewProjection, 0)) {
            return;
        }
        seenRevision = -1;
        if (culling) {
            mirror.drawables().cull(viewProjection, mirror.padding(), visible);
            mirror.putInSlotOrder(visible);
        } else {
            mirror.drawables().all(visible);
        }
        mirror.drawables().select(layers, selection, visible);
        Likeness likeness = selection == Selection.SHADOW_CASTERS ? Likeness.SHAPE : Likeness.LOOK;
        solid.fill(visible, viewProjection, pixelsHigh, errorPixels, likeness);
        if (withShapes) {
            shapes.fill(visible, viewProjection, (pixelsHigh + 1) / 2, errorPixels, Likeness.SHAPE);
        }
        if (withBlended) {
            blended.fill(visible, viewProjection, pixelsHigh, errorPixels, likeness);
            effects.fill(visible, viewProjection, pixelsHigh, errorPixels, likeness);
        }
        seenLayers = layers;
        seenPixels = pixelsHigh;
        seenError = errorPixels;
        seenSelection = selection;
        seenThrough.set(viewProjection);
        seenRevision = mirror.revision();
    }

    /** The surfaces that a kind of stage draws. */
    public DrawQueue queue(GeometryPass pass) {
        if (pass == GeometryPass.DEPTH && withShapes) {
            return shapes;
        }
        return pass == GeometryPass.TRANSLUCENT ? blended : pass == GeometryPass.EFFECTS ? effects : solid;
    }

    @Override
    public void close() {
        solid.close();
        shapes.close();
        blended.close();
        effects.close();
    }
}

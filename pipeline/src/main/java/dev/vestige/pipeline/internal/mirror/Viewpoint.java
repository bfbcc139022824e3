package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** What one matrix sees of a scene. Its queues are kept for as long as neither the matrix nor the scene changes. */
public final class Viewpoint implements AutoCloseable {
    private final Mirror mirror;
    private final boolean culling;
    private final DrawQueue solid;
    private final DrawQueue blended;
    private final DrawQueue effects;
    private final SlotList visible = new SlotList();
    private final Matrix4f seenThrough = new Matrix4f();
    private long[] marks = {};
    private int seenLayers;
    private int seenPixels;
    private float seenError;
    private Selection seenSelection = Selection.VISIBLE;
    private long seenRevision = -1;

    public Viewpoint(Mirror mirror, RenderSettings settings) {
        this.mirror = mirror;
        culling = settings.uses(Optimisation.CULLING);
        boolean instancing = settings.uses(Optimisation.INSTANCING);
        solid = new DrawQueue(mirror, GeometryPass.OPAQUE, instancing);
        blended = new DrawQueue(mirror, GeometryPass.TRANSLUCENT, instancing);
        effects = new DrawQueue(mirror, GeometryPass.EFFECTS, instancing);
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
            putInSlotOrder();
        } else {
            mirror.drawables().all(visible);
        }
        mirror.drawables().select(layers, selection, visible);
        solid.fill(visible, viewProjection, pixelsHigh, errorPixels);
        if (withBlended) {
            blended.fill(visible, viewProjection, pixelsHigh, errorPixels);
            effects.fill(visible, viewProjection, pixelsHigh, errorPixels);
        }
        seenLayers = layers;
        seenPixels = pixelsHigh;
        seenError = errorPixels;
        seenSelection = selection;
        seenThrough.set(viewProjection);
        seenRevision = mirror.revision();
    }

    /** Slot order settles ties, so they do not depend on what culling met first, and it makes later reads sequential. */
    private void putInSlotOrder() {
        if (marks.length * Long.SIZE < mirror.batches.length) {
            marks = new long[mirror.batches.length / Long.SIZE + 1];
        }
        int[] slots = visible.array();
        for (int i = 0; i < visible.size(); i++) {
            marks[slots[i] >>> 6] |= 1L << slots[i];
        }
        for (int word = 0, count = 0; count < visible.size(); word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                slots[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
            marks[word] = 0;
        }
    }

    /** The surfaces that a kind of stage draws. */
    public DrawQueue queue(GeometryPass pass) {
        return pass == GeometryPass.TRANSLUCENT ? blended : pass == GeometryPass.EFFECTS ? effects : solid;
    }

    @Override
    public void close() {
        solid.close();
        blended.close();
        effects.close();
    }
}

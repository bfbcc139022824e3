package dev.vestige.pipeline.internal.mirror;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

/** What one matrix sees of a scene. Its queues are kept for as long as neither the matrix nor the scene changes. */
public final class Viewpoint implements AutoCloseable {
    private final Mirror mirror;
    private final boolean culling;
    private final DrawQueue solid;
    private final DrawQueue blended;
    private final SlotList visible = new SlotList();
    private final Matrix4f seenThrough = new Matrix4f();
    private final Vector4f nearPlane = new Vector4f();
    private long[] marks = {};
    private int seenLayers;
    private Selection seenSelection = Selection.VISIBLE;
    private long seenRevision = -1;

    public Viewpoint(Mirror mirror, RenderSettings settings) {
        this.mirror = mirror;
        culling = settings.uses(Optimisation.CULLING);
        boolean instancing = settings.uses(Optimisation.INSTANCING);
        solid = new DrawQueue(mirror, false, instancing);
        blended = new DrawQueue(mirror, true, instancing);
    }

    /**
     * Fills the queues, outside a pass.
     *
     * @param viewProjection from the world to clip space, with depth from 0 (near) to 1
     * @param layers a bit for each layer to show
     * @param selection which of the nodes on them to draw
     * @param withBlended whether the blended queue will be drawn; the same in every call
     */
    public void look(Matrix4fc viewProjection, int layers, Selection selection, boolean withBlended) {
        if (seenRevision == mirror.revision()
                && seenLayers == layers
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
        viewProjection.getRow(2, nearPlane);
        solid.fill(visible, nearPlane);
        if (withBlended) {
            blended.fill(visible, nearPlane);
        }
        seenLayers = layers;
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
        return pass == GeometryPass.TRANSLUCENT ? blended : solid;
    }

    @Override
    public void close() {
        solid.close();
        blended.close();
    }
}

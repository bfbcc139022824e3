package dev.vestige.pipeline.quads;

import static dev.vestige.rhi.pipeline.VertexFormat.FLOAT2;
import static dev.vestige.rhi.pipeline.VertexFormat.FLOAT3;
import static dev.vestige.rhi.pipeline.VertexFormat.FLOAT4;

import dev.vestige.pipeline.internal.immediate.KeyedSlots;
import dev.vestige.pipeline.internal.immediate.StreamBuffer;
import dev.vestige.pipeline.internal.immediate.Words;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.Camera;
import dev.vestige.scene.drawable.SlotList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** One view's quads on the device, in the order that they are drawn in. A draw ends only where the image changes. */
final class QuadQueue implements Resource {
    /** A quad's own floats, its atlas's columns and rows, and its style's parameters, as {@code quad.glsl} takes them. */
    static final VertexLayout LAYOUT =
            VertexLayout.packed(VertexLayout.Step.INSTANCE, 0, FLOAT4, FLOAT4, FLOAT3, FLOAT2, FLOAT4);

    private final String label;
    private final QuadSelection selection;
    private final StreamBuffer instances;
    private final Words words = new Words();
    private final Vector3f forward = new Vector3f();
    private final Vector3f sortedAlong = new Vector3f();
    private final Vector4f parameters = new Vector4f();

    // A slot is a quad's number among those of all the sets.
    private final KeyedSlots order = new KeyedSlots();
    private final SlotList uploadedOrder = new SlotList();
    private final SlotList setOfSlot = new SlotList();
    private final SlotList firstSlotOfSet = new SlotList();
    private final SlotList drawEnds = new SlotList();
    private final SlotList drawImages = new SlotList();

    /** Outlasts an upload that fails, so that the next frame tries again. */
    private boolean outdated;

    QuadQueue(Device device, String label, QuadSelection selection) {
        this.label = label;
        this.selection = selection;
        instances = new StreamBuffer(device, label, BufferUsage.VERTEX);
    }

    /** Brings the device up to date, outside a pass. The quads are parallel, so only turning the camera reorders them. */
    void update(Camera camera) {
        outdated |= selection.takeChanges();
        boolean byDepth = selection.needsSorting();
        camera.forward(forward);
        if (!outdated && (!byDepth || forward.equals(sortedAlong))) {
            return;
        }
        sortedAlong.set(forward);
        sort(byDepth);
        outdated |= !Arrays.equals(order.slots, 0, order.size, uploadedOrder.array(), 0, uploadedOrder.size());
        if (outdated) {
            upload();
            outdated = false;
        }
    }

    /** From far to near where the order shows, and otherwise by image. */
    private void sort(boolean byDepth) {
        List<Quads> sets = selection.sets;
        int total = 0;
        firstSlotOfSet.clear();
        for (int set = 0; set < sets.size(); set++) {
            firstSlotOfSet.add(total);
            total += sets.get(set).count();
        }
        order.reset(total);
        setOfSlot.clear();
        for (int set = 0; set < sets.size(); set++) {
            Quads quads = sets.get(set);
            float[] values = quads.values;
            int image = selection.sheetOf(quads);
            for (int at = 0; at < quads.count() * Quads.FLOATS; at += Quads.FLOATS) {
                order.keys[order.size] =
                        byDepth ? KeyedSlots.keyOf(-forward.dot(values[at], values[at + 1], values[at + 2])) : image;
                order.slots[order.size] = order.size;
                order.size++;
                setOfSlot.add(set);
            }
        }
        order.sort();
    }

    private void upload() {
        words.truncate(0);
        words.reserve((long) order.size * LAYOUT.stride() / Float.BYTES);
        drawEnds.clear();
        drawImages.clear();
        int bound = -1;
        for (int i = 0; i < order.size; i++) {
            int set = setOfSlot.get(order.slots[i]);
            Quads quads = selection.sets.get(set);
            put(quads, order.slots[i] - firstSlotOfSet.get(set));
            int image = selection.sheetOf(quads);
            if (image >= 0 && image != bound) {
                if (bound >= 0) {
                    endDraw(i, bound);
                }
                bound = image;
            }
        }
        if (order.size > 0) {
            endDraw(order.size, Math.max(bound, 0));
        }
        instances.upload(words);
        uploadedOrder.clear();
        uploadedOrder.addAll(order.slots, 0, order.size);
    }

    private void put(Quads quads, int index) {
        for (int at = index * Quads.FLOATS; at < (index + 1) * Quads.FLOATS; at++) {
            words.putFloat(quads.values[at]);
        }
        Atlas atlas = quads.style().atlas();
        words.putFloat(atlas == null ? 0 : (float) atlas.columns()).putFloat(atlas == null ? 0 : (float) atlas.rows());
        quads.style().parameters(parameters);
        words.putFloat(parameters.x)
                .putFloat(parameters.y)
                .putFloat(parameters.z)
                .putFloat(parameters.w);
    }

    private void endDraw(int end, int image) {
        drawEnds.add(end);
        drawImages.add(image);
    }

    /** Draws, with the pipeline already set. */
    void draw(Commands commands, List<BindGroup> images) {
        int first = 0;
        for (int i = 0; i < drawEnds.size(); i++) {
            if (!images.isEmpty()) {
                commands.setBindGroup(2, images.get(drawImages.get(i)));
            }
            commands.setVertexBuffer(0, instances.buffer(), first * LAYOUT.stride());
            commands.draw(0, 4, drawEnds.get(i) - first);
            first = drawEnds.get(i);
        }
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public void close() {
        instances.close();
    }
}

package dev.vestige.features.environment.water;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.view.View;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Lens;
import dev.vestige.scene.Node;
import dev.vestige.scene.NodeComponents;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The bodies of water that one view sees, from far to near, and their blocks on the device. */
final class Bodies implements Resource {
    private final Device device;
    private final ViewContext view;
    private final NodeComponents<Water> waters;
    private final int stride;
    private final int fineness;
    private final List<Seen> spare = new ArrayList<>();
    private final List<Seen> seen = new ArrayList<>();
    private final Vector3f eye = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Matrix4f viewProjection = new Matrix4f();
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private @Nullable Buffer buffer;
    private @Nullable BindGroup group;

    private static final class Seen {
        final Body body = new Body();
        int offset;
        float farness;
    }

    Bodies(Device device, ViewContext view, NodeComponents<Water> waters) {
        this.device = device;
        this.view = view;
        this.waters = waters;
        stride = Math.max(Body.BYTES, device.capabilities().limit(Limit.UNIFORM_ALIGNMENT));
        fineness = switch (view.settings().quality()) {
            case LOW -> 5;
            case MEDIUM -> 7;
            case HIGH -> 9;
            case EPIC -> 18;
        };
    }

    /** Culls, sorts and uploads, outside a pass. */
    void update() {
        View shown = view.view();
        Camera camera = shown.camera();
        camera.position(eye);
        camera.forward(forward);
        camera.viewProjectionMatrix((float) view.width() / view.height(), viewProjection);
        boolean perspective = camera.lens() instanceof Lens.Perspective;
        if (waters.size() > spare.size()) grow();
        seen.clear();
        bytes.clear();
        for (int i = 0; i < waters.size(); i++) {
            Node node = waters.node(i);
            Seen next = spare.get(seen.size());
            if (!node.isVisible()
                    || (node.layers() & shown.layers()) == 0
                    || !next.body.place(waters.component(i), eye, viewProjection)) {
                continue;
            }
            next.offset = seen.size() * stride;
            next.body.write(waters.component(i), eye, fineness, bytes.position(next.offset));
            // Level planes never cross, so their heights alone give the order along every ray.
            next.farness = perspective ? Math.abs(next.body.level - eye.y) : next.body.level * forward.y;
            int place = seen.size();
            while (place > 0 && seen.get(place - 1).farness < next.farness) place--;
            seen.add(place, next);
        }
        if (!seen.isEmpty()) {
            bytes.position(0).limit(seen.size() * stride);
            device.commands().writeBuffer(Objects.requireNonNull(buffer), 0, bytes);
        }
    }

    private void grow() {
        close();
        int room = 2 * waters.size();
        bytes = ByteBuffer.allocateDirect(room * stride).order(ByteOrder.nativeOrder());
        buffer = device.createBuffer(BufferDescriptor.of(label(), bytes.capacity(), BufferUsage.UNIFORM));
        group = device.createBindGroup(BindGroupDescriptor.of(label(), Binding.dynamicUniform(buffer, Body.BYTES)));
        while (spare.size() < room) spare.add(new Seen());
    }

    int size() {
        return seen.size();
    }

    Body get(int index) {
        return seen.get(index).body;
    }

    /** Makes a body's block the one at set 2. */
    void bind(Commands commands, int index) {
        commands.setBindGroup(2, Objects.requireNonNull(group), seen.get(index).offset);
    }

    /** Draws for a dry run, whether or not any water is in sight. */
    void drawDry(Commands commands, RenderPipeline... pipelines) {
        commands.setBindGroup(2, Objects.requireNonNull(group));
        for (RenderPipeline pipeline : pipelines) {
            commands.setPipeline(pipeline);
            commands.draw(0, 3, 0);
        }
    }

    @Override
    public String label() {
        return "water";
    }

    @Override
    public void close() {
        if (group != null) group.close();
        if (buffer != null) buffer.close();
        group = null;
        buffer = null;
    }
}

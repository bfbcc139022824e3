package dev.vestige.features.decal.stain;

import dev.vestige.features.decal.art.MarkGlsl;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.Blend.Factor;
import dev.vestige.rhi.pipeline.Blend.Operation;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Draws a batch into a view's textures. Hardware blending changes the texels in place, so nothing is copied. */
final class Stamper implements AutoCloseable {
    private static final Blend ERASE = Blend.of(Factor.ZERO, Factor.ONE_MINUS_SOURCE_ALPHA, Operation.ADD);
    private static final Blend SUBTRACT = Blend.of(Factor.ONE, Factor.ONE, Operation.REVERSE_SUBTRACT);
    private static final Blend GREATEST = Blend.of(Factor.ONE, Factor.ONE, Operation.MAX);

    private final Device device;
    private final StampBatch batch;
    private @Nullable Buffer buffer;
    private boolean paintDue;
    private boolean ledgerDue;

    Stamper(Device device, StampBatch batch) {
        this.device = device;
        this.batch = batch;
    }

    /** Adds two stages, which run only in frames that have something for them. */
    void declare(FrameBuilder frame, StainTextures textures, Target art) {
        frame.add(
                Point.BEFORE_SCENE,
                stage("stain-stamps", this::paint, () -> paintDue, textures, art)
                        .writes(textures.color)
                        .writes(textures.relief));
        frame.add(
                Point.BEFORE_SCENE,
                stage("stain-ledger", this::ledger, () -> ledgerDue, textures, art)
                        .writes(textures.ledger)
                        .defines("STAIN_LEDGER", "1"));
    }

    private static Stage stage(String name, Drawing drawing, BooleanSupplier due, StainTextures textures, Target art) {
        return Stage.drawing(name, drawing)
                .readsAnywhere(art)
                .defines("STAIN_TEXTURE_SIZE", "vec2(" + textures.width + ", " + textures.height + ")")
                .withFile(MarkGlsl.MARK)
                .withFile(StainGlsl.TEXELS)
                .withFile(StainGlsl.QUAD)
                .onlyWhen(due);
    }

    /** Whether a batch was sent and not drawn, because its frame failed. */
    boolean isDue() {
        return paintDue || ledgerDue;
    }

    /** Empties the batch, and gives back what a large one took. */
    void reset() {
        batch.clear();
        paintDue = false;
        ledgerDue = false;
        if (buffer != null && buffer.descriptor().size() > Quads.KEPT_BYTES) {
            close();
        }
    }

    /** Sends the batch, outside any pass. */
    void upload() {
        int size = batch.subtractions.size();
        for (int i = 0; i < batch.turns.size(); i++) {
            size += batch.turns.get(i).size();
            paintDue |= batch.turns.get(i).count() > 0;
        }
        ledgerDue = size > 0;
        if (size > 0 && (buffer == null || buffer.descriptor().size() < size)) {
            close();
            int room = size > Quads.KEPT_BYTES ? size : Integer.highestOneBit(2 * size - 1);
            buffer = device.createBuffer(BufferDescriptor.of("stain stamps", room, BufferUsage.VERTEX));
        }
        int offset = send(batch.subtractions, 0);
        for (int i = 0; i < batch.turns.size(); i++) {
            offset = send(batch.turns.get(i), offset);
        }
    }

    private int send(Quads quads, int offset) {
        int end = offset + quads.size();
        quads.offset = offset;
        if (end > offset) {
            device.commands().writeBuffer(Objects.requireNonNull(buffer), offset, quads.finish());
        }
        return end;
    }

    private Drawing.Recorder paint(StageContext stage) {
        RenderPipeline wipes = wipes(stage, ERASE);
        RenderPipeline stamps = stamps(stage, Blend.PREMULTIPLIED);
        return commands -> {
            for (int i = 0; i < batch.turns.size(); i++) {
                draw(commands, i % 2 == 0 ? wipes : stamps, batch.turns.get(i));
            }
            paintDue = false;
        };
    }

    private Drawing.Recorder ledger(StageContext stage) {
        RenderPipeline wipes = wipes(stage, SUBTRACT);
        RenderPipeline stamps = stamps(stage, GREATEST);
        return commands -> {
            draw(commands, wipes, batch.subtractions);
            for (int i = 1; i < batch.turns.size(); i += 2) {
                draw(commands, stamps, batch.turns.get(i));
            }
            ledgerDue = false;
        };
    }

    private static RenderPipeline wipes(StageContext stage, Blend blend) {
        return pipeline(stage, StainGlsl.WIPE_VERTEX, StainGlsl.WIPE_FRAGMENT, StampBatch.WIPE, blend);
    }

    private static RenderPipeline stamps(StageContext stage, Blend blend) {
        return pipeline(stage, StainGlsl.STAMP_VERTEX, StainGlsl.STAMP_FRAGMENT, StampBatch.STAMP, blend);
    }

    private static RenderPipeline pipeline(
            StageContext stage, Glsl vertex, Glsl fragment, VertexLayout layout, Blend blend) {
        return stage.pipeline(
                stage.describe(fragment.name(), stage.vertexShader(vertex), stage.fragmentShader(fragment))
                        .vertexLayouts(layout)
                        .primitive(Primitive.TRIANGLE_STRIP)
                        .cull(Cull.NONE)
                        .blend(blend)
                        .build());
    }

    private void draw(Commands commands, RenderPipeline pipeline, Quads quads) {
        if (quads.count() > 0) {
            commands.setPipeline(pipeline);
            commands.setVertexBuffer(0, Objects.requireNonNull(buffer), quads.offset);
            commands.draw(0, 4, quads.count());
        }
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
    }
}

package dev.vestige.samples.gui;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import dev.vestige.pipeline.overlay.Overlay;
import dev.vestige.scene.material.Image;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.Nuklear;

/** Has Nuklear turn a frame's widgets into triangles, and gives those to an overlay. */
final class Triangles {
    private static final int MOST_VERTICES = 1 << 15;
    private static final int CURVE_SEGMENTS = 14;

    private final ByteBuffer commandBytes = BufferUtils.createByteBuffer(1 << 16);
    private final ByteBuffer vertexBytes = BufferUtils.createByteBuffer(MOST_VERTICES * Overlay.VERTEX_BYTES);
    private final ByteBuffer indexBytes = BufferUtils.createByteBuffer(4 * MOST_VERTICES * Short.BYTES);
    private final ShortBuffer indexRun = indexBytes.asShortBuffer();
    private final NkBuffer commands = NkBuffer.create();
    private final NkBuffer vertices = NkBuffer.create();
    private final NkBuffer indices = NkBuffer.create();
    private final NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.create(4);
    private final NkConvertConfig config = NkConvertConfig.create();

    Triangles() {
        layout.get(0).set(Nuklear.NK_VERTEX_POSITION, Nuklear.NK_FORMAT_FLOAT, 0);
        layout.get(1).set(Nuklear.NK_VERTEX_TEXCOORD, Nuklear.NK_FORMAT_FLOAT, 8);
        layout.get(2).set(Nuklear.NK_VERTEX_COLOR, Nuklear.NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(Nuklear.NK_VERTEX_ATTRIBUTE_COUNT, Nuklear.NK_FORMAT_COUNT, 0);
        config.vertex_layout(layout)
                .vertex_size(Overlay.VERTEX_BYTES)
                .vertex_alignment(Float.BYTES)
                .circle_segment_count(CURVE_SEGMENTS)
                .curve_segment_count(CURVE_SEGMENTS)
                .arc_segment_count(CURVE_SEGMENTS)
                .global_alpha(1)
                .shape_AA(Nuklear.NK_ANTI_ALIASING_ON)
                .line_AA(Nuklear.NK_ANTI_ALIASING_ON);
    }

    /** The draw commands are read by address, since a wrapper for each would be garbage. */
    void draw(NkContext context, Image letters, Overlay overlay) {
        Nuklear.nk_buffer_init_fixed(commands, commandBytes);
        Nuklear.nk_buffer_init_fixed(vertices, vertexBytes);
        Nuklear.nk_buffer_init_fixed(indices, indexBytes);
        if (Nuklear.nk_convert(context, commands, vertices, indices, config) != Nuklear.NK_CONVERT_SUCCESS) {
            throw new IllegalStateException("the widgets need more than " + MOST_VERTICES + " vertices");
        }
        indexRun.limit(0);
        for (long command = Nuklear.nnk__draw_begin(context.address(), commands.address());
                command != NULL;
                command = Nuklear.nnk__draw_next(command, commands.address(), context.address())) {
            int first = indexRun.limit();
            indexRun.limit(first + NkDrawCommand.nelem_count(command)).position(first);
            long clip = command + NkDrawCommand.CLIP_RECT;
            overlay.pushClip(
                            (int) memGetFloat(clip + NkRect.X),
                            (int) memGetFloat(clip + NkRect.Y),
                            (int) memGetFloat(clip + NkRect.W),
                            (int) memGetFloat(clip + NkRect.H))
                    .triangles(
                            vertexBytes,
                            indexRun,
                            memGetInt(command + NkDrawCommand.TEXTURE) == Letters.PAGE ? letters : null)
                    .popClip();
        }
    }
}

package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A draw, with all that was set when it was made.
 *
 * @param pipeline its shaders, subpass and fixed state
 * @param first the first vertex, or index
 * @param count how many vertices, or indices
 * @param instances how many instances
 * @param indices the index buffer, or null for a draw of consecutive vertices
 * @param vertexBuffers the vertex buffers, by slot
 * @param groups the bind groups, by set, with their dynamic offsets
 * @param pushConstants as many bytes as the pipeline declares: read-only, in native order
 * @param viewport the viewport
 * @param scissor the scissor
 * @param labels the open debug labels, outermost first
 */
public record RecordedDraw(
        RenderPipelineDescriptor pipeline,
        int first,
        int count,
        int instances,
        @Nullable Bound<Buffer> indices,
        Map<Integer, Bound<Buffer>> vertexBuffers,
        Map<Integer, Bound<BindGroup>> groups,
        ByteBuffer pushConstants,
        Rectangle viewport,
        Rectangle scissor,
        List<String> labels) {
    /** Copies the collections. */
    public RecordedDraw {
        vertexBuffers = Map.copyOf(vertexBuffers);
        groups = Map.copyOf(groups);
        labels = List.copyOf(labels);
    }

    /** The pipeline's label. */
    public String label() {
        return pipeline.label();
    }

    @Override
    public String toString() {
        return "'" + label() + "': " + instances + " x " + count + (indices == null ? " vertices" : " indices");
    }

    /**
     * An area of the attachments, in pixels from the top left.
     *
     * @param x the first column
     * @param y the first row
     * @param width how many columns
     * @param height how many rows
     */
    public record Rectangle(int x, int y, int width, int height) {}
}

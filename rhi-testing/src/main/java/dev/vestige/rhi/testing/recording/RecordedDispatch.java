package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.pipeline.ComputePipelineDescriptor;
import dev.vestige.rhi.resource.BindGroup;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A dispatch, with all that was set when it was made.
 *
 * @param pipeline its shader
 * @param groupsX work groups across
 * @param groupsY work groups down
 * @param groupsZ work groups deep
 * @param groups the bind groups, by set, with their dynamic offsets
 * @param pushConstants as many bytes as the pipeline declares: read-only, in native order
 */
public record RecordedDispatch(
        ComputePipelineDescriptor pipeline,
        int groupsX,
        int groupsY,
        int groupsZ,
        Map<Integer, Bound<BindGroup>> groups,
        ByteBuffer pushConstants) {
    /** Copies the groups. */
    public RecordedDispatch {
        groups = Map.copyOf(groups);
    }
}

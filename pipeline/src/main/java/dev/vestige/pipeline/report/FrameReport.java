package dev.vestige.pipeline.report;

import dev.vestige.pipeline.settings.Tier;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a frame did. Counts come from the commands that reached the backend. Modelled bytes are not measured: they are the
 * sizes of the attachments that passes stored, and of those that later passes loaded or sampled.
 *
 * @param backend the backend's name
 * @param device the GPU's name
 * @param tier the tier that was set
 * @param features the features that added something to the frame
 * @param declined why each feature that cannot run said so
 * @param draws draws in all passes
 * @param triangles triangles in those draws
 * @param stateCalls state commands that reached the backend
 * @param stateCallsFiltered state commands that were dropped as redundant
 * @param uploadedBytes bytes written to buffers and textures
 * @param residentBytes bytes in all the buffers and textures that were open on the device when the frame ended, by their
 *     descriptors; a driver may take more
 * @param sceneColorPasses passes that wrote scene colour or the picture
 * @param sceneColorWriteBacks stores of either that a later pass read
 * @param modelledBytesRead attachment bytes read from memory
 * @param modelledBytesWritten attachment bytes written to memory
 * @param passes the render passes, in order
 */
public record FrameReport(
        String backend,
        String device,
        Tier tier,
        List<String> features,
        Map<String, String> declined,
        long draws,
        long triangles,
        long stateCalls,
        long stateCallsFiltered,
        long uploadedBytes,
        long residentBytes,
        int sceneColorPasses,
        int sceneColorWriteBacks,
        long modelledBytesRead,
        long modelledBytesWritten,
        List<PassReport> passes) {
    /** Copies the collections. */
    public FrameReport {
        features = List.copyOf(features);
        declined = Collections.unmodifiableMap(new TreeMap<>(declined));
        passes = List.copyOf(passes);
    }

    /** The passes as a Mermaid flowchart: a box for each, with its stages, and an arrow for each trip through memory. */
    public String mermaid() {
        return Mermaid.of(passes);
    }
}

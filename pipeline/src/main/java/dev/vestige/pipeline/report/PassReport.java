package dev.vestige.pipeline.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One render pass of a frame.
 *
 * @param name the name of its first stage
 * @param stages its stages, in order
 * @param draws the draws that reached the backend
 * @param read the targets that it loaded or sampled from memory
 * @param stored the targets that it wrote to memory
 * @param breakReason why the next stage could not join it; null for the last pass
 */
public record PassReport(
        String name,
        List<String> stages,
        long draws,
        List<String> read,
        List<String> stored,
        @Nullable String breakReason) {
    /** Copies the lists. */
    public PassReport {
        stages = List.copyOf(stages);
        read = List.copyOf(read);
        stored = List.copyOf(stored);
    }
}

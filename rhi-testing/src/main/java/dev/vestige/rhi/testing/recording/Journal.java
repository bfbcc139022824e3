package dev.vestige.rhi.testing.recording;

import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Texture;
import java.util.ArrayList;
import java.util.List;

/** What has been recorded. */
final class Journal {
    final List<RecordedPass> passes = new ArrayList<>();
    final List<RecordedDispatch> dispatches = new ArrayList<>();
    final List<RecordedUpload> uploads = new ArrayList<>();
    final List<Texture> presented = new ArrayList<>();
    final List<Resource> created = new ArrayList<>();
    boolean recording = true;

    void clear() {
        List.of(passes, dispatches, uploads, presented, created).forEach(List::clear);
    }
}

package dev.vestige.samples.options;

import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.pipeline.report.PassReport;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A frame's report, under the names that scripts rely on. */
final class ReportJson {
    private ReportJson() {}

    static String of(FrameReport report) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("backend", report.backend());
        json.put("device", report.device());
        json.put("tier", Names.of(report.tier()));
        json.put("features", report.features());
        json.put("declined", report.declined());
        json.put("draws", report.draws());
        json.put("triangles", report.triangles());
        json.put("state_calls", report.stateCalls());
        json.put("state_calls_filtered", report.stateCallsFiltered());
        json.put("uploaded_bytes", report.uploadedBytes());
        json.put("resident_bytes", report.residentBytes());
        json.put("scene_color_passes", report.sceneColorPasses());
        json.put("scene_color_write_backs", report.sceneColorWriteBacks());
        json.put("modelled_bytes_read", report.modelledBytesRead());
        json.put("modelled_bytes_written", report.modelledBytesWritten());
        json.put("passes", report.passes().stream().map(ReportJson::pass).toList());
        json.put("diagram", report.mermaid());
        return Json.of(json);
    }

    private static Map<String, @Nullable Object> pass(PassReport pass) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("name", pass.name());
        json.put("stages", pass.stages());
        json.put("draws", pass.draws());
        json.put("read", pass.read());
        json.put("stored", pass.stored());
        json.put("break", pass.breakReason());
        return json;
    }
}

package dev.vestige.benchmarks;

import static dev.vestige.benchmarks.BenchCommand.rounded;

import dev.vestige.benchmarks.operations.Operation;
import dev.vestige.benchmarks.operations.Trials;
import dev.vestige.benchmarks.operations.Trials.Cost;
import dev.vestige.benchmarks.scenes.Variant;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.samples.options.Json;
import dev.vestige.samples.options.Names;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Size;
import dev.vestige.samples.options.UsageException;
import dev.vestige.samples.play.Canvas;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code bench operations}: a line of JSON for each operation, as soon as it is known. */
final class OperationLines {
    static final String NAME = "operations";

    private final RenderOptions options;
    private final PrintWriter out;

    OperationLines(RenderOptions options, PrintWriter out) {
        this.options = options;
        this.out = out;
    }

    void print(String variant, int warmUps) {
        List<Operation> operations = named(variant);
        options.requireUnadjusted(NAME);
        options.requireNoOutputs(NAME);
        Size size = options.size();
        try (Device device = options.openDevice(null);
                Canvas canvas = new Canvas(device, Format.RGBA8_SRGB, size.width(), size.height());
                Trials trials = new Trials(device, options.settings(), canvas.texture(), options.seedOffset())) {
            for (Operation usual : operations) {
                Operation operation = usual.withLarge(options.count().orElse(usual.large()));
                for (int i = 0; i < warmUps; i++) trials.once(operation, operation.small());
                Cost small = trials.median(operation, operation.small(), options.frames());
                Cost large = trials.median(operation, operation.large(), options.frames());
                out.println(Json.of(line(operation, small, large, device)));
                out.flush();
            }
        }
    }

    private static List<Operation> named(String variant) {
        List<Operation> all = Operation.all();
        if (variant.equals(Names.of(Variant.DEFAULT))) return all;
        List<String> names = all.stream().map(Operation::name).toList();
        if (!names.contains(variant)) throw UsageException.unknown("operation", variant, names);
        return List.of(all.get(names.indexOf(variant)));
    }

    private static Map<String, @Nullable Object> line(Operation operation, Cost small, Cost large, Device device) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("operation", operation.name());
        json.put("unit", operation.unit());
        json.put("small", operation.small());
        json.put("large", operation.large());
        json.put("small_ms", rounded(small.nanos() / 1e6));
        json.put("large_ms", rounded(large.nanos() / 1e6));
        json.put("growth", rounded((double) large.nanos() / small.nanos() * operation.small() / operation.large()));
        json.put("small_cpu_ms", rounded(small.cpuNanos() / 1e6));
        json.put("large_cpu_ms", rounded(large.cpuNanos() / 1e6));
        json.put("large_alloc_bytes", large.allocatedBytes());
        json.put("mesa_noop", BenchCommand.MESA_NOOP);
        json.put("backend", device.info().backend());
        return json;
    }
}

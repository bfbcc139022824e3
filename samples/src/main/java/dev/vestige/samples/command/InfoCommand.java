package dev.vestige.samples.command;

import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.rhi.Rhi;
import dev.vestige.rhi.device.BackendUnavailableException;
import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceInfo;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.Format;
import dev.vestige.samples.options.Names;
import dev.vestige.samples.options.RenderOptions;
import dev.vestige.samples.options.Subcommand;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "info", description = "Shows each backend's device and capabilities, and the features found.")
final class InfoCommand extends Subcommand {
    private static final int COLUMNS = 100;
    private static final int MARGIN = 16;

    @Override
    public void run() {
        boolean opened = false;
        for (String backend : Rhi.backends()) {
            try (Device device = Rhi.open(backend)) {
                describe(device);
                opened = true;
            } catch (BackendUnavailableException e) {
                out().println(backend + ": " + e.getMessage());
            }
            out().println();
        }
        row("features:", Renderer.discoverFeatures().stream().map(RenderFeature::name));
        row("--without:", RenderOptions.switches().stream());
        if (!opened) throw new BackendUnavailableException("no backend opens");
    }

    private void describe(Device device) {
        DeviceInfo info = device.info();
        Capabilities capabilities = device.capabilities();
        out().println(info.backend() + ": " + info.name() + " (" + Names.of(info.kind()) + ")");
        row("  version:", Stream.of(info.version()));
        row(
                "  capabilities:",
                Stream.of(Capability.values()).filter(capabilities::has).map(Names::of));
        row("  limits:", Stream.of(Limit.values()).map(limit -> Names.of(limit) + " " + capabilities.limit(limit)));
        row(
                "  draws to:",
                Stream.of(Format.values())
                        .filter(format -> capabilities.supports(format, FormatSupport.RENDER))
                        .map(Names::of));
    }

    /** Prints a label and its items, breaking lines between items. */
    private void row(String label, Stream<String> items) {
        List<String> all = items.toList();
        StringBuilder line = new StringBuilder(label).append(" ".repeat(MARGIN - 1 - label.length()));
        for (int i = 0; i < all.size(); i++) {
            if (i > 0 && line.length() + all.get(i).length() > COLUMNS) {
                out().println(line);
                line = new StringBuilder(" ".repeat(MARGIN - 1));
            }
            line.append(' ').append(all.get(i)).append(i + 1 < all.size() ? "," : "");
        }
        out().println(all.isEmpty() ? line.append(" none") : line);
    }
}

package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.plan.PlacedStep;
import dev.vestige.pipeline.internal.plan.PlannedPass;
import dev.vestige.pipeline.internal.plan.Version;
import dev.vestige.pipeline.report.PassReport;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.Store;
import java.util.ArrayList;
import java.util.List;

/** The passes of some views, and the memory traffic that their load and store actions imply. */
final class Traffic {
    final List<PassReport> passes = new ArrayList<>();
    int colorPasses;
    int writeBacks;
    long bytesRead;
    long bytesWritten;

    void add(ViewGraph graph) {
        if (!passes.isEmpty()) {
            PassReport last = passes.remove(passes.size() - 1);
            passes.add(new PassReport(
                    last.name(), last.stages(), last.draws(), last.read(), last.stored(), "another view follows"));
        }
        for (PlannedPass pass : graph.graph.plan()) {
            if (graph.graph.ran(pass.index())) {
                add(pass, graph);
            }
        }
    }

    private void add(PlannedPass pass, ViewGraph graph) {
        Declaration declared = graph.declaration;
        List<String> read = new ArrayList<>();
        List<String> stored = new ArrayList<>();
        boolean drawsColor = false;
        for (int i = 0; i < pass.attachments().size(); i++) {
            Version version = pass.attachments().get(i);
            boolean isColor =
                    version.target().alias().equals(declared.sceneColor().name())
                            || version.target().equals(declared.finalColor())
                            || version.target().equals(declared.picture());
            drawsColor |= isColor;
            writeBacks += isColor && version.lastPass() > pass.index() ? 1 : 0;
            if (pass.load(i) == Load.KEEP) {
                bytesRead += bytes(version, declared.view());
                read.add(version.target().name());
            }
            if (pass.store(i) == Store.KEEP) {
                bytesWritten += bytes(version, declared.view());
                stored.add(version.target().name());
            }
        }
        for (Version version : pass.sampled()) {
            read.add(version.target().name());
            bytesRead += bytes(version, declared.view());
        }
        colorPasses += drawsColor ? 1 : 0;
        passes.add(new PassReport(
                pass.name(), stageNames(pass), graph.graph.draws(pass.index()), read, stored, pass.breakReason()));
    }

    private static long bytes(Version version, ViewContext view) {
        Target target = version.target();
        return (long) target.size().width(view.sceneWidth())
                * target.size().height(view.sceneHeight())
                * target.samples()
                * target.format().bytes();
    }

    private static List<String> stageNames(PlannedPass pass) {
        List<String> names = new ArrayList<>();
        for (PlacedStep placed : pass.steps()) {
            for (Stage stage : placed.step().stages()) {
                names.add(stage.name());
            }
        }
        return names;
    }
}

package dev.vestige.pipeline.internal.plan;

import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks declared stages for mistakes that would otherwise surface as a confusing shader or device error. */
final class Declarations {
    private Declarations() {}

    static void check(List<Stage> stages) {
        Set<String> names = new HashSet<>();
        Map<String, Target> targets = new HashMap<>();
        Set<Target> written = new HashSet<>();
        Map<Target, Stage> conditional = new HashMap<>();
        for (Stage stage : stages) {
            Step step = new Step(stage);
            require(names.add(stage.name()), stage, "has the name of an earlier stage");
            require(!step.attachments().isEmpty(), stage, "writes nothing");
            Set<Target> used = step.reads();
            used.addAll(step.attachments());
            for (Target target : used) {
                Target named = targets.putIfAbsent(target.name(), target);
                require(named == null || named.equals(target), stage, "uses a second target named '" + target + "'");
            }
            checkSizes(step);
            checkSamples(step);
            checkCondition(step, used, conditional);
            checkReads(step, written);
            written.addAll(step.attachments());
        }
    }

    private static void checkSizes(Step step) {
        Set<Target> aligned = step.pixelReads();
        aligned.addAll(step.attachments());
        for (Target target : aligned) {
            require(
                    target.size().equals(step.size()),
                    step.first(),
                    "draws at " + step.size() + ", so it can only read '" + target + "' (" + target.size()
                            + ") anywhere");
        }
    }

    private static void checkSamples(Step step) {
        for (Target target : step.reads()) {
            require(
                    target.samples() == 1,
                    step.first(),
                    "reads '" + target + "', which is multisampled; resolve it first");
        }
    }

    /** A transient target holds nothing in a frame in which its writer is skipped. */
    private static void checkCondition(Step step, Set<Target> used, Map<Target, Stage> conditional) {
        for (Target target : used) {
            Stage writer = conditional.get(target);
            require(
                    writer == null || Objects.equals(writer.condition(), step.condition()),
                    step.first(),
                    "uses the transient '" + target + "', which '" + writer + "' writes only in some frames");
        }
        for (Target target : step.attachments()) {
            if (step.condition() != null && !target.isPersistent()) {
                conditional.put(target, step.first());
            }
        }
    }

    private static void checkReads(Step step, Set<Target> written) {
        Stage stage = step.first();
        for (Target target : step.reads()) {
            boolean persistent = target.isPersistent();
            require(
                    persistent || written.contains(target),
                    stage,
                    "reads '" + target + "', which no earlier stage writes");
            // A transient target that is replaced gets a new texture, so the old one can be read meanwhile.
            if (step.attachments().contains(target) && (persistent || !step.replaces(target))) {
                require(
                        !step.anywhereReads().contains(target),
                        stage,
                        "samples '" + target + "' while drawing to it; read it at its own pixel, or copy it first");
                require(!step.clears(target), stage, "both reads and clears '" + target + "'");
                require(
                        !(step.writesDepth() && target.format().hasDepth()),
                        stage,
                        "both reads and writes the depth in '" + target + "'");
            }
        }
    }

    private static void require(boolean condition, Stage stage, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException("stage '" + stage + "' " + complaint);
        }
    }
}

package dev.vestige.pipeline.internal.plan;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Stage.Use;
import dev.vestige.pipeline.graph.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The stages that the picture or a persistent target depends on. */
public final class LiveStages {
    private final List<Stage> stages = new ArrayList<>();
    private final List<Set<Target>> neededAfter = new ArrayList<>();
    private final Target picture;

    /** Checks the declarations, then walks back from the picture and drops what nothing reads. */
    public LiveStages(List<Stage> declared, Target picture) {
        Declarations.check(declared);
        this.picture = picture;
        Set<Target> needed = new HashSet<>(Set.of(picture));
        for (int i = declared.size() - 1; i >= 0; i--) {
            Step step = new Step(declared.get(i));
            if (writesAny(step.first(), Use.WRITE, needed)
                    || writesAny(step.first(), Use.RESOLVE, needed)
                    || writesAny(step.first(), Use.WRITE_DEPTH, needed)) {
                stages.add(0, step.first());
                neededAfter.add(0, Set.copyOf(needed));
                for (Target target : step.attachments()) {
                    if (step.replaces(target)) {
                        needed.remove(target);
                    } else {
                        needed.add(target);
                    }
                }
                needed.addAll(step.reads());
            }
        }
    }

    private static boolean writesAny(Stage stage, Use use, Set<Target> needed) {
        for (Target target : stage.targets(use)) {
            if (target.isPersistent() || needed.contains(target)) {
                return true;
            }
        }
        return false;
    }

    /** How many of the stages read or write a target. */
    public int usersOf(Target target) {
        int users = 0;
        for (Stage stage : stages) {
            Step step = new Step(stage);
            users += step.attachments().contains(target) || step.reads().contains(target) ? 1 : 0;
        }
        return users;
    }

    public List<Stage> stages() {
        return stages;
    }

    Target picture() {
        return picture;
    }

    /** The stages as steps, with each run of full-screen stages fused if {@code fuse} is set. */
    List<Step> steps(boolean fuse) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < stages.size(); i++) {
            if (fuse && i > 0 && continues(steps.get(steps.size() - 1), stages.get(i), neededAfter.get(i))) {
                steps.get(steps.size() - 1).stages().add(stages.get(i));
            } else {
                steps.add(new Step(stages.get(i)));
            }
        }
        return steps;
    }

    /** Whether two stages mean different things by one macro, file or target's name. */
    private static boolean clash(Stage one, Stage other) {
        boolean clash = false;
        for (Map.Entry<String, String> macro : one.macros().entrySet()) {
            clash |= !other.macros()
                    .getOrDefault(macro.getKey(), macro.getValue())
                    .equals(macro.getValue());
        }
        for (Glsl file : one.files()) {
            for (Glsl rival : other.files()) {
                clash |= file.name().equals(rival.name()) && !file.text().equals(rival.text());
            }
        }
        for (Target target : new Step(one).reads()) {
            for (Target rival : new Step(other).reads()) {
                boolean handed = target.equals(one.source()) && rival.equals(other.source());
                clash |= target.alias().equals(rival.alias()) && !target.equals(rival) && !handed;
            }
        }
        return clash;
    }

    /** Whether a stage can take the run's result straight from its function, with that result never stored. */
    private static boolean continues(Step run, Stage stage, Set<Target> neededAfter) {
        Target handed = stage.source();
        if (handed == null
                || !run.isFullScreen()
                || !run.colors().contains(handed)
                || !Objects.equals(run.condition(), stage.condition())) {
            return false;
        }
        Target destination = stage.targets(Use.WRITE).get(0);
        if (!destination.equals(handed) && (handed.isPersistent() || neededAfter.contains(handed))) {
            return false;
        }
        for (Stage earlier : run.stages()) {
            Target written = earlier.targets(Use.WRITE).get(0);
            if (stage.targets(Use.READ_PIXEL).contains(written)
                    || stage.targets(Use.READ_ANYWHERE).contains(written)
                    || clash(earlier, stage)) {
                return false;
            }
        }
        return !destination.isPersistent() || !run.anywhereReads().contains(destination);
    }
}

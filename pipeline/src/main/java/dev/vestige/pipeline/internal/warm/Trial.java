package dev.vestige.pipeline.internal.warm;

import dev.vestige.rhi.device.Device;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of one warm-up. It supposes each case in turn, and ends with the frame as it really is. */
public final class Trial {
    /** About how many steps the chores are spread over. */
    private static final int CHORE_STEPS = 32;

    /** The shares of the progress that the chores and the real frame count for. */
    private static final double CHORES = 0.1;

    private static final double REAL = 0.02;

    private final Cases cases = new Cases();
    private final Queue<Runnable> chores = new ArrayDeque<>();
    private final Set<Object> met = new HashSet<>();
    private final DryRun dryRun;
    private @Nullable Object supposition = new Object();
    private int choresDone;
    private double progress;

    public Trial(Device device) {
        dryRun = new DryRun(device);
    }

    public DryRun dryRun() {
        return dryRun;
    }

    /** Stands for the case that is supposed, and is null when none is: a declaration holds only under its own. */
    public @Nullable Object supposition() {
        return supposition;
    }

    public boolean suppose(Object question, boolean now) {
        return supposition == null ? now : cases.answer(question);
    }

    /** Whether this is the first time that something takes part. */
    public boolean meets(Object part) {
        return met.add(part);
    }

    public void add(List<Runnable> more) {
        chores.addAll(more);
    }

    /** Does some chores or, when there are none, has the frame drawn once. */
    public void step(Runnable drawing) {
        if (chores.isEmpty()) {
            draw(drawing);
            return;
        }
        for (int left = 1 + (choresDone + chores.size()) / CHORE_STEPS; left > 0 && !chores.isEmpty(); left--) {
            chores.remove().run();
            choresDone++;
        }
        reach(CHORES * choresDone / (choresDone + chores.size()));
    }

    private void draw(Runnable drawing) {
        try (DryRun run = dryRun.begin()) {
            drawing.run();
            double share = run.share();
            if (supposition == null) {
                reach(share == 1 && chores.isEmpty() ? 1 : 0);
                return;
            }
            reach(chores.isEmpty() ? CHORES + (1 - CHORES - REAL) * cases.progress(share) : 0);
            if (share == 1) {
                supposition = cases.next() ? new Object() : null;
                run.nextCase();
            }
        }
    }

    private void reach(double share) {
        progress = Math.max(progress, share);
    }

    /** From 0 to 1, which it is only at the end. */
    public double progress() {
        return progress;
    }
}

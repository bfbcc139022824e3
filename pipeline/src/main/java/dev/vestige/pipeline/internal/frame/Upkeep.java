package dev.vestige.pipeline.internal.frame;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.rhi.resource.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a declaration needs done in every frame, and when it ends. */
final class Upkeep implements AutoCloseable {
    private final ViewContext view;
    private final List<Watch> watches = new ArrayList<>();
    private final List<Runnable> tasks = new ArrayList<>();
    private final List<Resource> owned = new ArrayList<>();
    private boolean outdated;

    private record Watch(
            Function<ViewContext, ? extends @Nullable Object> question,
            @Nullable Object answer) {}

    Upkeep(ViewContext view) {
        this.view = view;
    }

    <T extends @Nullable Object> T watch(Function<ViewContext, T> question) {
        T answer = question.apply(view);
        watches.add(new Watch(question, answer));
        return answer;
    }

    void add(Runnable task) {
        tasks.add(task);
    }

    void own(Resource resource) {
        owned.add(resource);
    }

    void outdate() {
        outdated = true;
    }

    boolean isOutdated() {
        for (int i = 0; i < watches.size() && !outdated; i++) {
            outdated = !Objects.equals(
                    watches.get(i).question().apply(view), watches.get(i).answer());
        }
        return outdated;
    }

    void runTasks() {
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).run();
        }
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            owned.remove(owned.size() - 1).close();
        }
    }
}

package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.Gltf;
import dev.vestige.assets.internal.Fault;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Logs what a model loses, each kind of loss once. A model that loses nothing never starts the logging system. */
final class Warnings {
    private final URI model;
    private final Set<String> logged = new HashSet<>();

    Warnings(URI model) {
        this.model = model;
    }

    void add(Json place, String loss) {
        if (!logged.add(loss)) return;
        LoggerFactory.getLogger(Gltf.class)
                .warn("{}", Fault.report(model, place.fault(loss)).getMessage());
    }
}

package dev.vestige.pipeline.internal.stream;

import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A model on its way into a scene. Its future may be ended by any thread at any time. */
record Delivery(
        Scene scene, Model model, Consumer<? super Actor> placement, Cargo cargo, CompletableFuture<Actor> future) {}

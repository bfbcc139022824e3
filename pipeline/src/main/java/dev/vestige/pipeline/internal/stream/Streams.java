package dev.vestige.pipeline.internal.stream;

import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.view.Frame;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A renderer's deliveries, which go through in the order that they came in. Only {@link #add} is for any thread. Ending a
 * future runs the program's code, which may call the renderer, so each is taken off its list first.
 */
public final class Streams {
    private final Residents residents;
    private final Allowance allowance = new Allowance();

    /** Guarded by itself, as is {@link #ending}. Only the device's thread removes. */
    private final Deque<Delivery> waiting = new ArrayDeque<>();

    private final Deque<Delivery> uploaded = new ArrayDeque<>();
    private final List<Undrawn> undrawn = new ArrayList<>();
    private @Nullable RuntimeException ending;

    /** An attached actor, whose cargo is held until its scene is drawn and so holds it too. It keeps no scene alive. */
    private record Undrawn(WeakReference<Actor> actor, Cargo cargo) {}

    public Streams(Residents residents) {
        this.residents = residents;
    }

    public CompletableFuture<Actor> add(Scene scene, Model model, Consumer<? super Actor> placement) {
        Delivery delivery =
                new Delivery(scene, model, placement, new Cargo(residents, model), new CompletableFuture<>());
        synchronized (waiting) {
            if (ending != null) {
                return CompletableFuture.failedFuture(ending);
            }
            waiting.add(delivery);
        }
        return delivery.future();
    }

    /** Does a frame's share: attaches what earlier frames finished or, if there is nothing, uploads. */
    public void advance(long budget) {
        boolean attached = false;
        while (!uploaded.isEmpty()) {
            attached |= attach(uploaded.remove());
        }
        if (!attached) {
            upload(budget);
        }
        releaseUndrawn(null);
    }

    private boolean attach(Delivery delivery) {
        Actor actor = null;
        try {
            if (!delivery.future().isDone()) {
                actor = delivery.scene().add(delivery.model());
                undrawn.add(new Undrawn(new WeakReference<>(actor), delivery.cargo()));
                delivery.placement().accept(actor);
                if (delivery.future().complete(actor)) {
                    return true;
                }
            }
            drop(delivery, actor);
        } catch (RuntimeException | Error e) {
            drop(delivery, actor);
            delivery.future().completeExceptionally(e);
        }
        return false;
    }

    private void upload(long budget) {
        allowance.renew(budget);
        for (Delivery next = oldest(); next != null; next = oldest()) {
            try {
                if (next.future().isDone()) {
                    drop(takeOldest(), null);
                    continue;
                }
                next.cargo().upload(allowance);
                if (!next.cargo().isWhole()) {
                    return;
                }
                uploaded.add(takeOldest());
            } catch (DeviceLostException e) {
                throw e;
            } catch (RuntimeException e) {
                drop(takeOldest(), null);
                next.future().completeExceptionally(e);
                // What it uploaded before it failed is unknown, so the budget may be spent.
                return;
            }
        }
    }

    private @Nullable Delivery oldest() {
        synchronized (waiting) {
            return waiting.peek();
        }
    }

    private Delivery takeOldest() {
        synchronized (waiting) {
            return waiting.remove();
        }
    }

    /** Frees at once, since the frame may need the very memory that a failed upload ran out of. */
    private void drop(Delivery delivery, @Nullable Actor actor) {
        if (actor != null && !actor.isRemoved()) {
            actor.remove();
        }
        delivery.cargo().release();
        residents.sweep();
    }

    /** Notes that a frame was drawn, so that its scenes now hold what was attached to them. */
    public void drawn(Frame frame) {
        for (int i = 0; i < frame.views().size() && !undrawn.isEmpty(); i++) {
            releaseUndrawn(frame.views().get(i).scene());
        }
    }

    /** Lets go of what is held for the actors of a scene, and for those that are gone. */
    public void releaseUndrawn(@Nullable Scene scene) {
        for (int i = undrawn.size() - 1; i >= 0; i--) {
            Actor actor = undrawn.get(i).actor().get();
            if (actor == null || actor.isRemoved() || actor.scene().equals(scene)) {
                undrawn.remove(i).cargo().release();
            }
        }
    }

    /** Fails every delivery, and all that come later, with the first cause that is given. */
    public void end(RuntimeException cause) {
        List<Delivery> unfinished = new ArrayList<>(uploaded);
        uploaded.clear();
        synchronized (waiting) {
            ending = ending == null ? cause : ending;
            unfinished.addAll(waiting);
            waiting.clear();
        }
        while (!undrawn.isEmpty()) {
            undrawn.remove(undrawn.size() - 1).cargo().release();
        }
        for (Delivery delivery : unfinished) {
            delivery.cargo().release();
            delivery.future().completeExceptionally(cause);
        }
    }
}

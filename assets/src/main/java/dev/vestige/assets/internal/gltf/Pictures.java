package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Budget;
import dev.vestige.assets.internal.EncodedImage;
import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Limit;
import dev.vestige.scene.material.Image;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;

/** A model's images. The loading thread fetches and checks each, and the common pool helps it to decode them. */
final class Pictures implements AutoCloseable {
    private final Json images;
    private final Json views;
    private final Buffers buffers;
    private final Budget budget;
    private final Map<String, Decoding> bySource = new HashMap<>();
    private final Deque<Decoding> waiting = new ArrayDeque<>();

    Pictures(Json root, Buffers buffers, Budget budget) {
        this.images = root.get("images");
        this.views = root.get("bufferViews");
        this.buffers = buffers;
        this.budget = budget;
    }

    void request(Json reference) {
        decoding(reference.in(images));
    }

    Image get(Json reference) {
        Json image = reference.in(images);
        Decoding decoding = decoding(image);
        while (!waiting.isEmpty()) waiting.removeLast().task.run();
        try {
            return decoding.await();
        } catch (Fault fault) {
            throw located(fault, image);
        }
    }

    /** Drops the work that nobody has begun. */
    @Override
    public void close() {
        for (Decoding decoding : waiting) decoding.task.cancel(false);
    }

    /** Exporters list a file once for each material that uses it, so images are known by their source. */
    private Decoding decoding(Json image) {
        Json uri = image.get("uri");
        Json view = uri.isPresent() ? null : image.get("bufferView").in(views);
        String source = view == null ? uri.text() : "\0" + view.index();
        Decoding decoding = bySource.get(source);
        if (decoding == null) {
            decoding = new Decoding(checked(view == null ? buffers.fetch(uri) : buffers.view(view), image));
            bySource.put(source, decoding);
            waiting.add(decoding);
            ForkJoinPool.commonPool().execute(decoding.task);
        }
        return decoding;
    }

    private EncodedImage checked(ByteBuffer bytes, Json image) {
        try {
            Limit.READ_BYTES.check(budget.add(Limit.READ_BYTES, bytes.limit()));
            EncodedImage encoded = EncodedImage.of(bytes);
            Limit.PIXELS.check(budget.add(Limit.PIXELS, encoded.pixels()));
            return encoded;
        } catch (Fault fault) {
            throw located(fault, image);
        }
    }

    private static Fault located(Fault fault, Json image) {
        Json uri = image.get("uri");
        return fault.at(uri.isPresent() && !Uris.isData(uri.text()) ? uri.quote() : "")
                .at(image.place());
    }

    /** Runs once, on whichever thread comes to it first. */
    private static final class Decoding {
        final FutureTask<Image> task;

        Decoding(EncodedImage encoded) {
            task = new FutureTask<>(encoded::decode);
        }

        Image await() {
            try {
                return task.get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Fault("loading was interrupted", e);
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) throw error;
                throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
            }
        }
    }
}

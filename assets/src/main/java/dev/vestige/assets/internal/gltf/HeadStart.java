package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.NativeLibrary;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import org.joml.Matrix4f;

/** Starts the libraries that a first load needs on another core, while the loading thread starts Jackson. */
final class HeadStart extends Thread {
    private static final AtomicBoolean TAKEN = new AtomicBoolean();

    /** A longer text is not searched, as parsing it takes far longer than loading a library. */
    private static final int MOST_SEARCHED = 1 << 20;

    private final ByteBuffer json;

    private HeadStart(ByteBuffer json) {
        super("vestige-preloader");
        this.json = json;
        setDaemon(true);
    }

    /** Does nothing after the first time, or with {@code -Dvestige.preload=false}. */
    static void take(ByteBuffer json) {
        if (!TAKEN.getAndSet(true) && !"false".equals(System.getProperty("vestige.preload"))) {
            new HeadStart(json.duplicate()).start();
        }
    }

    @Override
    public void run() {
        int length = Math.min(json.limit(), MOST_SEARCHED);
        String text = new String(json.array(), json.arrayOffset(), length, StandardCharsets.ISO_8859_1);
        if (text.contains("\"image/") || text.contains(".png\"") || text.contains(".jpg\"")) NativeLibrary.STB.loads();
        // JOML's first matrix loads and examines thirty large classes.
        new Matrix4f().identity();
    }
}

package dev.vestige.assets.internal;

import dev.vestige.assets.AssetException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** What is wrong in a file. Each layer that it passes adds what it knows: the place, and last the file's name. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String problem;

    public Fault(String problem) {
        this(problem, null);
    }

    public Fault(String problem, @Nullable Throwable cause) {
        super(problem, cause);
        this.problem = problem;
    }

    /** Says why input or output failed; the JDK's own messages for the usual reasons are only the path. */
    public static Fault of(IOException e) {
        if (e instanceof NoSuchFileException) return new Fault("no such file", e);
        if (e instanceof AccessDeniedException) return new Fault("permission denied", e);
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return new Fault(reason != null ? reason : e.toString(), e);
    }

    public Fault at(String place) {
        return place.isEmpty() ? this : new Fault(place + ": " + problem, getCause());
    }

    /**
     * Names the file of a fault or of an {@link OutOfMemoryError}. A file within every limit can still outgrow a small
     * heap, and all that it took is garbage once the load is left.
     */
    public static AssetException report(Object file, Throwable failure) {
        if (failure instanceof Fault fault) return new AssetException(file.toString(), fault.problem, fault.getCause());
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        String problem = "needs more memory than is free of this JVM's " + mebibytes + " MiB; raise -Xmx";
        return new AssetException(file.toString(), problem, failure);
    }
}

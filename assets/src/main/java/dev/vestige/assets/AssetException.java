package dev.vestige.assets;

import org.jspecify.annotations.Nullable;

/**
 * A file could not be read or written. The message is one line, fit to show to a user, that names the file, the place
 * in it and the cause: {@code Fox.glb: accessors[3].bufferView: is 9, but bufferViews has 4 entries}.
 */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Describes a failure.
     *
     * @param file the file as its user named it
     * @param problem the place in the file, where there is one, and what is wrong there
     * @param cause the failure underneath, if any
     */
    public AssetException(String file, String problem, @Nullable Throwable cause) {
        super(oneLine(file + ": " + problem), cause);
    }

    /** Messages quote the file's own text, which must not break the line or steer a terminal. */
    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }
}

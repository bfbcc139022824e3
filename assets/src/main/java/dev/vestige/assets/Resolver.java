package dev.vestige.assets;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens the buffers and images that a model refers to, and so decides what a model may read. The model chooses the
 * addresses: a resolver that opens whatever it is given is only for models that you trust.
 */
@FunctionalInterface
public interface Resolver {
    /**
     * Opens one resource, on the thread that is loading. {@code data:} URIs never come here.
     *
     * @param uri the model's reference, resolved against the model's own address; {@link URI#getPath} decodes it
     * @return a stream, which the loader closes, or null if there is no such resource
     * @throws IOException if it cannot or may not be read; the message becomes part of the {@link AssetException}
     */
    @Nullable
    InputStream open(URI uri) throws IOException;

    /**
     * Returns a resolver that opens the regular files in some folders and their subfolders, and nothing else: no
     * network address, and no file that {@code ..} or a symbolic link reaches outside them.
     */
    static Resolver within(Path folder, Path... others) {
        List<Path> folders = new ArrayList<>(List.of(others));
        folders.add(0, folder);
        return new FolderResolver(folders);
    }
}

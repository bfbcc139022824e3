package dev.vestige.assets;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder of sample models and reference pictures, which is kept outside the project. */
final class SharedAssets {
    private SharedAssets() {}

    /** Skips the calling test if the folder is absent. */
    static Path path(String name) {
        Path folder = Path.of(System.getProperty("vestige.assets", "../../shared/assets"));
        assumeTrue(Files.isDirectory(folder), "there is no folder of sample assets at " + folder);
        // By way of a URI, which holds any name whatever the locale's charset.
        String escaped = URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Path.of(URI.create(folder.toAbsolutePath().normalize().toUri() + escaped));
    }
}

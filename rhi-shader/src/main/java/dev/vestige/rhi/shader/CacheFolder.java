package dev.vestige.rhi.shader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Where the cache lives, and whether it can be trusted: drivers run what it holds. */
final class CacheFolder {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    /** What Java calls a user that the system has no name for, as in many containers. */
    private static final String NAMELESS_USER = "?";

    private CacheFolder() {}

    static Path locate(Properties system, Map<String, String> environment) {
        String chosen = system.getProperty("vestige.cache", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen, "shaders");
        }
        String os = system.getProperty("os.name", "");
        // A nameless user's home is "?" too, which would put the cache in the working directory.
        Path home = absoluteOr(system.getProperty("user.home", ""), Path.of(environment.getOrDefault("HOME", "/")));
        Path caches;
        if (os.startsWith("Windows")) {
            caches = absoluteOr(environment.getOrDefault("LOCALAPPDATA", ""), home.resolve("AppData/Local"));
        } else if (os.startsWith("Mac")) {
            caches = home.resolve("Library/Caches");
        } else {
            caches = absoluteOr(environment.getOrDefault("XDG_CACHE_HOME", ""), home.resolve(".cache"));
        }
        return caches.resolve("vestige").resolve("shaders");
    }

    private static Path absoluteOr(String preferred, Path otherwise) {
        Path path = Path.of(preferred);
        return path.isAbsolute() ? path : otherwise;
    }

    /** Makes the folder if it is absent, and tells whether it is there and the user's alone. */
    static boolean prepare(Path folder) {
        try {
            if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                // On Windows a folder inherits the privacy of the user's profile.
                Files.createDirectories(folder);
                return true;
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
            }
            PosixFileAttributes attributes = Files.readAttributes(folder, PosixFileAttributes.class);
            String user = System.getProperty("user.name", NAMELESS_USER);
            if (OWNER_ONLY.containsAll(attributes.permissions())
                    && (user.equals(NAMELESS_USER)
                            || user.equals(attributes.owner().getName()))) {
                return true;
            }
            LoggerFactory.getLogger(ShaderCache.class)
                    .warn("Shaders are not cached: other users can enter {}. Delete it to have it made anew.", folder);
        } catch (IOException e) {
            LoggerFactory.getLogger(ShaderCache.class)
                    .warn(
                            "Shaders are not cached: {}. Set vestige.cache to a folder that can be written.",
                            e.toString());
        }
        return false;
    }
}

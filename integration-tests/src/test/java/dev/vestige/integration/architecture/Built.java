package dev.vestige.integration.architecture;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One of the project's modules, as compiled. */
public record Built(String folder, Path classes) {
    public static List<Built> all() {
        return Stream.of(new File(System.getProperty("vestige.root")).listFiles())
                .sorted()
                .filter(folder -> Files.exists(folder.toPath().resolve("src/main/java/module-info.java")))
                .map(folder -> new Built(folder.getName(), folder.toPath().resolve("target/classes")))
                .toList();
    }

    public ModuleDescriptor descriptor() {
        return ModuleFinder.of(classes).findAll().iterator().next().descriptor();
    }

    @Override
    public String toString() {
        return folder;
    }
}

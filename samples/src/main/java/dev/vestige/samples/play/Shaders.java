package dev.vestige.samples.play;

import dev.vestige.rhi.pipeline.ShaderSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the GLSL of programs that use the RHI alone. */
public final class Shaders {
    private Shaders() {}

    /** Reads a resource of a class's package, which must be open to this module. */
    public static ShaderSource beside(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return ShaderSource.of(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

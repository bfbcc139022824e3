package dev.vestige.assets;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Input;
import dev.vestige.assets.internal.cube.CubeReader;
import dev.vestige.scene.material.ColorTable;
import java.net.URI;
import java.nio.file.Path;

/** Loads {@code .cube} files, in Adobe's form and in Resolve's, on any thread. */
public final class ColorTables {
    private ColorTables() {}

    /**
     * Loads a 1D table, a 3D table, or both. The file's name does not matter.
     *
     * @throws AssetException if it is missing, damaged or too large; the message gives the line
     */
    public static ColorTable load(Path file) {
        try {
            return CubeReader.read(Input.read(file));
        } catch (Fault | OutOfMemoryError e) {
            throw Fault.report(file, e);
        }
    }

    /**
     * Loads a table that a resolver opens, such as one on the class path.
     *
     * @throws AssetException as {@link #load(Path)} does
     */
    public static ColorTable load(URI address, Resolver resolver) {
        try {
            return CubeReader.read(Input.read(address, resolver));
        } catch (Fault | OutOfMemoryError e) {
            throw Fault.report(address, e);
        }
    }
}

package dev.vestige.assets.internal;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/** A native library that some files need. None is loaded until then, and a program may ship without it. */
public enum NativeLibrary {
    STB("stb", "org.lwjgl.stb.STBImage"),
    MESHOPTIMIZER("meshoptimizer", "org.lwjgl.util.meshoptimizer.MeshOptimizer"),
    ASSIMP("assimp", "org.lwjgl.assimp.Assimp"),
    KTX("ktx", "org.lwjgl.util.ktx.KTX");

    private final String name;
    private final String binding;

    NativeLibrary(String name, String binding) {
        this.name = name;
        this.binding = binding;
    }

    /** Loads it, or says what to add to the build for this purpose. */
    public void require(String purpose) {
        Throwable failure = load();
        if (failure != null) throw new Fault(purpose + " needs org.lwjgl:lwjgl-" + name + ": " + remedy(), failure);
    }

    /** What a build lacks if this does not load. */
    public String remedy() {
        if (this == STB || this == MESHOPTIMIZER) {
            return "add this platform's natives: dev.vestige:vestige-natives of type pom in Maven, or"
                    + " vestige-natives-PLATFORM in Gradle, and on the module path --add-modules ALL-MODULE-PATH";
        }
        return "add it to the build, both plain and with the classifier of this platform's natives, beside"
                + " dev.vestige:vestige-natives; on the module path, also --add-modules org.lwjgl." + name + ".natives";
    }

    public boolean loads() {
        return load() == null;
    }

    private @Nullable Throwable load() {
        try {
            // LWJGL would hash each native library, a tenth of a first load, only to warn of mixed versions.
            Configuration.DISABLE_HASH_CHECKS.set(Configuration.DISABLE_HASH_CHECKS.get(true));
            Class.forName(binding);
            return null;
        } catch (ClassNotFoundException | LinkageError e) {
            return e;
        }
    }
}

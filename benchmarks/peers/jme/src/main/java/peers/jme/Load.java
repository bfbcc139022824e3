package peers.jme;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.scene.Spatial;
import com.jme3.scene.plugins.gltf.BinLoader;
import com.jme3.scene.plugins.gltf.GlbLoader;
import com.jme3.scene.plugins.gltf.GltfLoader;
import com.jme3.texture.plugins.AWTLoader;
import java.io.File;
import java.util.Arrays;
import java.util.Locale;

/** The load scene. The asset manager has only the loaders that glTF needs, which starts sooner than the usual one. */
public final class Load {
    public static void main(String[] args) {
        File file = new File(System.getProperty("model"));
        AssetManager assets = null;
        int measured = Integer.getInteger("frames");
        long[] nanos = new long[2 * measured];
        int triangles = 0;
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
            if (assets == null) assets = manager(file);
            Spatial model = assets.loadModel(file.getName());
            nanos[i] = System.nanoTime() - start;
            triangles = model.getTriangleCount();
            // Material definitions would stay in an application's cache, so they are read again outside the timing.
            assets.clearCache();
            assets.loadAsset("Common/MatDefs/Light/PBRLighting.j3md");
            assets.loadAsset("Common/MatDefs/Misc/Unshaded.j3md");
        }
        Arrays.sort(nanos, measured, nanos.length);
        System.out.printf(Locale.ROOT, "{\"peer\":\"jme\",\"scene\":\"load\",\"first_ms\":%.3f,\"warm_ms\":%.3f,\"triangles\":%d}%n",
                nanos[0] / 1e6, nanos[measured + measured / 2] / 1e6, triangles);
    }

    private static AssetManager manager(File file) {
        AssetManager assets = new DesktopAssetManager(false);
        assets.registerLocator(file.getAbsoluteFile().getParent(), FileLocator.class);
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(GlbLoader.class, "glb");
        assets.registerLoader(GltfLoader.class, "gltf");
        assets.registerLoader(BinLoader.class, "bin");
        assets.registerLoader(AWTLoader.class, "png", "jpg", "jpeg");
        assets.registerLoader(J3MLoader.class, "j3md");
        return assets;
    }
}

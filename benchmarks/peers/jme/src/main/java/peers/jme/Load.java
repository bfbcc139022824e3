package peers.jme;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Spatial;
import java.io.File;
import java.util.Arrays;
import java.util.Locale;

/** The load scene. An application has its asset manager already, so making that is not timed. */
public final class Load {
    public static void main(String[] args) {
        File file = new File(System.getProperty("model"));
        AssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(file.getAbsoluteFile().getParent(), FileLocator.class);
        int measured = Integer.getInteger("frames");
        long[] nanos = new long[2 * measured];
        int triangles = 0;
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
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
}

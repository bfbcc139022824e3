package dev.vestige.benchmarks.operations;

import dev.vestige.assets.Gltf;
import dev.vestige.assets.Png;
import dev.vestige.benchmarks.loading.Hills;
import dev.vestige.benchmarks.operations.Operation.Work;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.Model;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.TextureMap;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Shapes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;

/** Getting models and pictures in and out, and changing what frames are drawn into. */
final class TransferOperations {
    static final List<Operation> ALL = List.of(
            new Operation("load-mesh", "triangles", 20_000, 200_000, (rig, size) -> load(rig, terrain(size))),
            new Operation("load-nodes", "nodes", 2000, 20_000, (rig, size) -> load(rig, town(size))),
            new Operation("levels", "triangles", 20_000, 200_000, TransferOperations::levels),
            new Operation("upload-mesh", "triangles", 20_000, 200_000, TransferOperations::uploadMesh),
            new Operation("upload-image", "pixels", 512 * 512, 4096 * 4096, TransferOperations::uploadImage),
            new Operation("read-back", "pixels", 512 * 512, 4096 * 4096, TransferOperations::readBack),
            new Operation("write-png", "pixels", 512 * 512, 2048 * 2048, TransferOperations::writePng),
            new Operation("resize", "nodes", 100, 100_000, TransferOperations::resize),
            new Operation("switch-quality", "nodes", 100, 100_000, TransferOperations::switchQuality),
            new Operation("thumbnails", "scenes", 4, 40, TransferOperations::thumbnails));

    private static final Mesh BALL = Shapes.sphere(0.5f);
    private static final Material CLAY = Material.pbr(Color.rgb(0.6f, 0.4f, 0.3f));
    private static final int THUMBNAIL = 256;

    private TransferOperations() {}

    private static int side(int area) {
        return Math.max(1, (int) Math.sqrt(area));
    }

    private static byte[] terrain(int triangles) {
        return Hills.glb(1, side(triangles / 2), 1);
    }

    private static byte[] town(int nodes) {
        return Hills.glb(1 + nodes / 10, 4, nodes);
    }

    private static Model read(byte[] file) {
        return Gltf.load(URI.create("hills.glb"), address -> new ByteArrayInputStream(file));
    }

    private static Work load(Rig rig, byte[] file) {
        ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES);
        return () -> rig.scene.add(read(file));
    }

    /** A mesh whose levels of detail nobody has begun. */
    private static Mesh.Builder hills(int triangles) {
        Mesh loaded = read(terrain(triangles)).nodes().get(0).parts().get(0).mesh();
        ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES);
        return loaded.toBuilder();
    }

    private static Work levels(Rig rig, int triangles) {
        Mesh mesh = hills(triangles).build();
        return () -> {
            for (Likeness likeness : Likeness.values()) mesh.levels(likeness);
        };
    }

    private static Work uploadMesh(Rig rig, int triangles) {
        return showing(rig, hills(triangles).levels().build(), CLAY);
    }

    private static Work uploadImage(Rig rig, int pixels) {
        int side = side(pixels);
        Image noise = Image.of(side, side, rig.random.ints((long) side * side).toArray());
        return showing(rig, BALL, CLAY.withMap(MapSlot.BASE_COLOR, TextureMap.of(noise)));
    }

    /** Behind the camera, where it is uploaded but not drawn. */
    private static Work showing(Rig rig, Mesh mesh, Material material) {
        rig.frame();
        return () -> {
            rig.scene.add(mesh, material).setPosition(0, 0, 1000);
            rig.frame();
        };
    }

    private static Work readBack(Rig rig, int pixels) {
        TextureDescriptor kind =
                TextureDescriptor.of("picture", Format.RGBA8_SRGB, side(pixels), side(pixels), TextureUsage.ATTACHMENT);
        return () -> {
            try (Texture texture = rig.device.createTexture(kind);
                    Readback read = rig.device.commands().readTexture(texture, TextureRegion.of(texture))) {
                read.await();
            }
        };
    }

    private static Work writePng(Rig rig, int pixels) throws IOException {
        scatter(rig, rig.scene, 1000, 20);
        Image picture = rig.renderer.capture(rig.scene, rig.camera, side(pixels), side(pixels));
        Path file = Files.createTempFile("vestige", ".png");
        return () -> {
            try {
                Png.write(picture, file);
            } finally {
                Files.delete(file);
            }
        };
    }

    private static Work resize(Rig rig, int nodes) {
        scatter(rig, rig.scene, nodes, 2 * side(nodes));
        rig.renderer.capture(rig.scene, rig.camera, THUMBNAIL, THUMBNAIL);
        return () -> {
            for (int step = 1; step <= 4; step++) {
                rig.renderer.capture(rig.scene, rig.camera, THUMBNAIL + 8 * step, THUMBNAIL);
            }
        };
    }

    private static Work switchQuality(Rig rig, int nodes) {
        scatter(rig, rig.scene, nodes, 2 * side(nodes));
        rig.renderer.capture(rig.scene, rig.camera, THUMBNAIL, THUMBNAIL);
        return () -> {
            for (Quality quality : Quality.values()) {
                rig.renderer.setSettings(rig.renderer.settings().withQuality(quality));
                rig.renderer.capture(rig.scene, rig.camera, THUMBNAIL, THUMBNAIL);
            }
        };
    }

    private static Work thumbnails(Rig rig, int scenes) {
        return () -> {
            for (int i = 0; i < scenes; i++) {
                Scene scene = new Scene();
                scatter(rig, scene, 10, 10);
                rig.renderer.capture(scene, rig.camera, THUMBNAIL, THUMBNAIL);
                rig.renderer.release(scene);
            }
        };
    }

    private static void scatter(Rig rig, Scene scene, int balls, float reach) {
        for (int i = 0; i < balls; i++) scene.add(BALL, CLAY).setPosition(rig.within(reach), 0, rig.within(reach));
    }
}

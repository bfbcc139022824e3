package dev.vestige.features.foliage.field;

import dev.vestige.pipeline.feature.Casters;
import dev.vestige.pipeline.feature.DepthView;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Photographs mesh pushers from below, each into a tile of its own: its lowest surface as depth, from that how hard it
 * presses, and from that the softened push. A tile is kept for as long as its meshes stay as they are.
 */
final class Capture implements AutoCloseable {
    /** The camera starts this far under a mesh, in metres, and sees this far up. */
    private static final double UNDER = 0.1;

    private static final double METRES_DEEP = 64;

    private static final DepthState NO_DEPTH = DepthState.OFF;

    final int width;
    final int height;
    final Target softened;

    private final Trails trails;
    private final int taps;
    private final List<Texture> textures = new ArrayList<>();
    private final Target underside;
    private final Target pressure;
    private final Patches pressing;
    private final Patches softening;
    private final Stamp measured = new Stamp();
    private final Stamp blurred = new Stamp();
    private final Matrix4f projection = new Matrix4f();

    /** For each level, the place in the world that its camera is under. */
    private final Vector3f[] origins = new Vector3f[Tile.COARSEST - Tile.FINEST + 1];

    private int right;
    private int firstRow;
    private int lastRow;

    /** One view's means to draw meshes: a camera for each size of texel. */
    record Cameras(List<DepthView> byLevel, Casters casters) {}

    Capture(Device device, Trails trails, Quality quality) {
        this.trails = trails;
        width = quality == Quality.LOW ? 256 : 512;
        height = quality == Quality.EPIC ? 512 : 256;
        taps = switch (quality) {
            case LOW -> 12;
            case MEDIUM -> 16;
            case HIGH -> 24;
            case EPIC -> 48;
        };
        boolean floats = device.capabilities().supports(Format.R16F, FormatSupport.RENDER);
        pressing = new Patches(device, "field capture");
        softening = new Patches(device, "field soften");
        try {
            underside = target(device, "field-underside", Format.DEPTH16, 2);
            pressure = target(device, "field-capture", floats ? Format.R16F : Format.R8, 1);
            softened = target(device, "field-softened", Format.RGBA8, 1);
            clear(device, textures.get(1));
            clear(device, textures.get(2));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        pressing.aimAt(textures.get(1));
        softening.aimAt(textures.get(2));
        measured.ground = trails;
        for (int i = 0; i < origins.length; i++) origins[i] = new Vector3f();
    }

    private Target target(Device device, String name, Format format, int scale) {
        Texture texture = Atlas.texture(device, name, format, scale * width, scale * height);
        textures.add(texture);
        return Target.persistent(name, texture);
    }

    /** Filtering at a tile's edge weighs the texel beyond it by 0, which does not tame a NaN left in new memory. */
    private static void clear(Device device, Texture filtered) {
        try (RenderPass pass = device.createRenderPass(
                RenderPassDescriptor.of("field-clear", Attachment.of(filtered, Load.CLEAR, Store.KEEP)))) {
            device.commands().beginPass(pass, new ClearValues());
            device.commands().endPass();
        }
    }

    Cameras declare(FrameBuilder frame) {
        List<DepthView> views = new ArrayList<>();
        for (int i = 0; i < origins.length; i++) {
            views.add(frame.shiftingDepthView().drawBothSides().setViewport(0, 0, 2 * width, 2 * height));
        }
        BooleanSupplier needed = this::isPending;
        Stage press = PatchDrawing.stage("field-capture", new PatchDrawing(pressing, "capture.frag", NO_DEPTH, null));
        Stage soften = PatchDrawing.stage("field-soften", new PatchDrawing(softening, "soften.frag", NO_DEPTH, null));
        frame.add(
                Point.BEFORE_SCENE,
                frame.depthStage("field-underside", underside, 0, views).onlyWhen(needed));
        frame.add(
                Point.BEFORE_SCENE,
                press.writes(pressure).readsAnywhere(underside).onlyWhen(needed));
        frame.add(
                Point.BEFORE_SCENE,
                soften.writes(softened).readsAnywhere(pressure).onlyWhen(needed));
        return new Cameras(views, frame.casters());
    }

    /** Whether there are tiles to draw. At the start of a frame, that means that the last one failed. */
    boolean isPending() {
        return !softening.isEmpty();
    }

    void begin(Cameras cameras) {
        for (int i = 0; i < origins.length; i++) cameras.byLevel.get(i).cancel();
        pressing.clear();
        softening.clear();
        right = 0;
        firstRow = height;
        lastRow = 0;
    }

    void add(Tile tile, Cameras cameras) {
        double texel = tile.texel();
        double depth = METRES_DEEP + height * texel;
        double floor = tile.bottom - UNDER;
        DepthView camera = cameras.byLevel.get(tile.level - Tile.FINEST);
        Vector3f origin = origins[tile.level - Tile.FINEST];
        if (!camera.isPending()) {
            origin.set(tile.middleX(), floor, tile.middleZ());
            // X goes right and Z down, as in the fields, and depth goes up.
            projection.zero().m33(1).m12((float) (1 / depth));
            projection.m00((float) (2 / (width * texel))).m21((float) (-2 / (height * texel)));
            camera.setProjection(projection.translate(-origin.x, -origin.y, -origin.z));
        }
        double left = tile.middleX() - tile.width * texel / 2;
        double top = tile.middleZ() - tile.height * texel / 2;
        float shiftX = (float) (2 * (tile.x - (left - origin.x) / texel) / width - 1);
        float shiftY = (float) (1 - 2 * (tile.y - (top - origin.z) / texel) / height);
        for (int i = 0; i < tile.slots.size(); i++) {
            camera.add(tile.slots.get(i), shiftX, shiftY, (float) ((origin.y - floor) / depth));
        }
        measured.anchor.set(left, floor, top);
        measured.set(0, depth, tile.track.pusher.captureDistanceIn(trails), tile.top - floor + UNDER, 0);
        pressing.add(tile.x, tile.y, tile.width, tile.height, left, top, texel, measured);
        setRectangle(blurred.set(0, 1.0 / width, 1.0 / height, tile.blurTexels(), taps), tile);
        softening.add(tile.x, tile.y, tile.width, tile.height, blurred);
        right = Math.max(right, tile.x + tile.width);
        firstRow = Math.min(firstRow, tile.y);
        lastRow = Math.max(lastRow, tile.y + tile.height);
    }

    /** Sets a stamp's {@code value1} to the texture coordinates that taps in a tile must stay between. */
    void setRectangle(Stamp stamp, Tile tile) {
        stamp.set(
                1,
                (tile.x + 0.5) / width,
                (tile.y + 0.5) / height,
                (tile.x + tile.width - 0.5) / width,
                (tile.y + tile.height - 0.5) / height);
    }

    void end(Cameras cameras) {
        if (!isPending()) return;
        cameras.byLevel.get(0).clear(0, 2 * firstRow, 2 * right, 2 * (lastRow - firstRow));
        pressing.upload();
        softening.upload();
    }

    @Override
    public void close() {
        for (Texture texture : textures) texture.close();
        pressing.close();
        softening.close();
    }
}

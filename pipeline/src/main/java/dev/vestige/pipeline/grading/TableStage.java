package dev.vestige.pipeline.grading;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.Halves;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.material.ColorTable;
import java.nio.ByteBuffer;
import org.joml.Vector3f;

/** Puts a view's {@link ColorTable} on the device, and applies it after tone mapping. */
final class TableStage {
    private static final Glsl GLSL =
            Glsl.read("vestige/color-table.glsl", Grading.class.getResourceAsStream("color-table.glsl"));

    /** Curves are resampled, since a file's may be longer than a texture: eight texels to each level of the picture. */
    private static final int CURVE_TEXELS = 8 * 255 + 1;

    private final FrameBuilder frame;
    private final Device device;

    TableStage(FrameBuilder frame, Device device) {
        this.frame = frame;
        this.device = device;
    }

    void add(ColorTable table, VectorParameter scale, VectorParameter offset) {
        Stage stage = Stage.filtering("color-table", GLSL, frame.picture());
        if (table.curves() != null) {
            stage = stage.readsAnywhere(curves(table)).defines("TABLE_CURVE_TEXELS", CURVE_TEXELS + ".0");
        }
        ColorTable.Grid cube = table.cube();
        if (cube != null) {
            stage = stage.readsAnywhere(cube(cube)).defines("TABLE_CUBE", "1");
            // From the domain to the centres of the first and last texels.
            float size = (float) cube.size();
            Vector3f times = new Vector3f(1 - 1 / size).div(cube.max().sub(cube.min(), new Vector3f()));
            Vector3f plus = new Vector3f(0.5f / size).sub(cube.min().mul(times, new Vector3f()));
            frame.beforeDrawing(() -> {
                scale.set(times.x, times.y, times.z, 0);
                offset.set(plus.x, plus.y, plus.z, 0);
            });
        }
        frame.add(Point.AFTER_TONE_MAPPING, stage);
    }

    private Target curves(ColorTable table) {
        Texture texture = frame.own(device.createTexture(describe("table curves", CURVE_TEXELS, 1)));
        ByteBuffer texels = Halves.texels(CURVE_TEXELS);
        for (int i = 0; i < CURVE_TEXELS; i++) {
            float input = i / (CURVE_TEXELS - 1f);
            Halves.put(texels, table.curve(0, input), table.curve(1, input), table.curve(2, input));
        }
        device.commands().writeTexture(texture, TextureRegion.of(texture), texels.flip());
        return Target.persistent("table-curves", texture);
    }

    private Target cube(ColorTable.Grid cube) {
        int size = cube.size();
        Texture texture = frame.own(
                device.createTexture(describe("table cube", size, size).withShape(TextureShape.VOLUME, size)));
        ByteBuffer slice = Halves.texels(size * size);
        for (int blue = 0, entry = 0; blue < size; blue++) {
            for (slice.clear(); slice.hasRemaining(); entry++) {
                Halves.put(slice, cube.value(entry, 0), cube.value(entry, 1), cube.value(entry, 2));
            }
            device.commands().writeTexture(texture, TextureRegion.of(texture, 0, blue), slice.flip());
        }
        return Target.persistent("table-cube", texture);
    }

    private static TextureDescriptor describe(String label, int width, int height) {
        return TextureDescriptor.of(label, Format.RGBA16F, width, height, TextureUsage.SAMPLED);
    }
}

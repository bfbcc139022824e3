package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.Shots.assertColor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.features.decal.art.ArtLayers;
import dev.vestige.features.decal.art.MarkArt;
import dev.vestige.features.decal.art.MarkAtlas;
import dev.vestige.features.decal.art.MarkGlsl;
import dev.vestige.features.decal.art.MarkLook;
import dev.vestige.pipeline.Renderer;
import dev.vestige.pipeline.feature.Effect;
import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.feature.RenderFeature;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.rhi.testing.recording.RecordingDevice;
import dev.vestige.scene.Scene;
import dev.vestige.scene.Sun;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Image;
import dev.vestige.scene.material.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MarkAtlasTest {
    private static final MarkArt FLAGS = MarkArt.color(Image.of(2, 2, 0xFF0000FF, 0x00FF00FF, 0x808080FF, 0xFFFFFF00));

    private final Scene scene = Shots.plainScene();
    private final Easel easel = new Easel("easel");

    /** Lays one look over the middle 2 m of every surface. */
    private static final class Easel implements RenderFeature {
        private static final Glsl GLSL = MarkGlsl.before(new Glsl("easel.glsl", """
                void easel(inout Surface surface) {
                    vec2 uv = 0.5 + surface.position.xy * vec2(0.5, -0.5);
                    vec2 right = easelMore.x * dFdx(uv);
                    vec2 down = easelMore.x * dFdy(uv);
                    Mark mark = sampleMark(markAtlasSampler, uv, right, down, easelTint, easelLook);
                    mark.slope = sampleMarkSlope(markAtlasSampler, uv, right, down, easelLook);
                    dryMark(mark, easelMore.y);
                    applyMark(surface, mark, vec3(1.0, 0.0, 0.0), vec3(0.0, -1.0, 0.0));
                }
                """));

        final List<MarkAtlas> atlases = new ArrayList<>();
        final String name;
        MarkLook look = MarkLook.of(FLAGS);
        int cell;
        float blur = 1;
        float dryness;

        Easel(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Effect attach(EffectContext context) {
            MarkAtlas atlas = MarkAtlas.of(context);
            atlases.add(atlas);
            VectorParameter tint = context.vector(name + "-tint");
            VectorParameter layer = context.vector(name + "-look");
            VectorParameter more = context.vector(name + "-more");
            return frame -> {
                if (!name.equals("easel")) return;
                frame.add(MaterialHook.surface("easel", GLSL).reading(frame.watch(view -> atlas.target())));
                frame.beforeDrawing(() -> {
                    Vector4f data = ArtLayers.of(context.scene()).look(look, cell, new Vector4f());
                    layer.set(data.x, data.y, data.z, data.w);
                    tint.set(
                            look.tint().r(),
                            look.tint().g(),
                            look.tint().b(),
                            look.tint().a());
                    more.set(blur, dryness, 0, 0);
                });
            };
        }
    }

    MarkAtlasTest() {
        scene.add(Shots.square(4).build(), Material.lambert(Color.rgb(0, 0, 0.5f)));
    }

    private Renderer open(Device device) {
        return Renderer.create(device, RenderSettings.DEFAULT, List.of(easel));
    }

    private Picture show(Renderer renderer, MarkLook look) {
        easel.look = look;
        ArtLayers.of(scene).firstLayer(look.art());
        return Shots.take(renderer, scene, Shots.frontCamera());
    }

    @OnEachBackend
    void colourArtIsUprightTintedAndKeptToItsCellAsTheAtlasGrows(Device device) {
        try (Renderer renderer = open(device)) {
            Picture whole = show(renderer, MarkLook.of(FLAGS).withTint(Color.rgb(0.5f, 1, 1)));
            assertColor(whole, -0.8, 0.8, 0.5, 0, 0);
            assertColor(whole, 0.8, 0.8, 0, 1, 0);
            assertColor(whole, -0.8, -0.8, 0.108, 0.216, 0.216);
            assertColor(whole, 0.8, -0.8, 0, 0, 0.5);
            assertColor(whole, -1.2, 0.8, 0, 0, 0.5);

            easel.cell = 1;
            easel.blur = 1000;
            MarkLook cells = MarkLook.of(FLAGS.withGrid(2, 2));
            assertColor(show(renderer, cells), -0.95, 0, 0, 1, 0);
            show(
                    renderer,
                    MarkLook.of(MarkArt.color(Image.of(16, 1, new int[16])).withGrid(16, 1)));
            assertColor(show(renderer, cells), -0.95, 0, 0, 1, 0);
        }
    }

    @OnEachBackend
    void transparentTexelsLendNoColourToASmallMark(Device device) {
        try (Renderer renderer = open(device)) {
            easel.blur = 1000;
            Image stripes = Image.of(
                    512,
                    1,
                    IntStream.range(0, 512)
                            .map(x -> x % 2 == 0 ? 0xFF0000FF : 0x00FF0000)
                            .toArray());
            assertColor(show(renderer, MarkLook.of(MarkArt.color(stripes))), 0, 0, 0.5, 0, 0.25);
        }
    }

    @OnEachBackend
    void packedArtRunsFromBlackThroughTheTintToWhiteAndItsHeightTiltsTheNormal(Device device) {
        try (Renderer renderer = open(device)) {
            MarkArt shades = MarkArt.packed(Image.of(3, 1, 0xFF00FF00, 0xFF00FF80, 0xFF00FFFF));
            MarkLook red = MarkLook.of(shades).withTint(Color.rgb(0.4f, 0, 0));
            assertColor(show(renderer, red), -0.9, 0, 0, 0, 0);
            assertColor(show(renderer, red), 0.9, 0, 1, 1, 1);
            MarkLook middle = red.withArt(shades.withGrid(3, 1).withCell(1));
            assertColor(show(renderer, middle), 0, 0, 0.4, 0, 0);

            easel.dryness = 1;
            assertColor(show(renderer, middle), 0, 0, 0.4, 0, 0);
            assertColor(show(renderer, middle.withWetness(1)), 0, 0, 0.168, 0.0204, 0.0144);

            // It rises by a sixteenth of its width to the right, so at 4 times that it faces a quarter to the left.
            Image ramp = Image.of(
                    256,
                    1,
                    IntStream.range(0, 256).map(x -> 0xFF0000FF | x << 16).toArray());
            scene.setSun(Sun.shining(1, 0, 0));
            MarkLook sloping = MarkLook.of(MarkArt.packed(ramp)).withNormalStrength(4);
            assertColor(show(renderer, sloping), 0, 0, 0.25 / Math.hypot(1, 0.25));
        }
    }

    @Test
    void effectsShareOneAtlasWhichIsSentOnceAndClosedWithThem() {
        Easel other = new Easel("other");
        try (RecordingDevice device = RecordingDevice.open()) {
            try (Renderer renderer = Renderer.create(device, RenderSettings.DEFAULT, List.of(easel, other))) {
                show(renderer, easel.look);
                assertThat(other.atlases).hasSize(1).isEqualTo(easel.atlases);
                assertThat(device.uploads())
                        .anyMatch(upload -> upload.toString().contains("mark-atlas"));
                device.forget();
                show(renderer, easel.look);
                assertThat(device.uploads())
                        .noneMatch(upload -> upload.toString().contains("mark-atlas"));
            }
            assertThat(device.openResources()).isEmpty();
        }
    }
}

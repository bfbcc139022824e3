package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.material.TextureMap;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2f;

/** A piece on the device: its patch, and set 2 of its shaders, which has the block of {@code plant.glsl} and the textures. */
final class ResidentPiece {
    private static final int FIRST_MAP_BYTE = 4 * Holdings.TEXEL_BYTES;
    private static final int FIRST_VALUE_BYTE = FIRST_MAP_BYTE + 10 * Holdings.TEXEL_BYTES;

    final Plant plant;
    final Piece piece;
    final Patch patch;
    final Map<MapSlot, TextureMap> maps = new EnumMap<>(MapSlot.class);
    final BindGroupLayout layout;
    final BindGroup group;

    /** Whether its material's GLSL has failed to compile. */
    boolean broken;

    ResidentPiece(EffectContext context, Holdings holdings, Plant plant, Piece piece, Thinning thinning) {
        this.plant = plant;
        this.piece = piece;
        patch = new Patch(holdings, piece, plant.blade != null, thinning.levels());
        Material material = piece.material();
        for (MapSlot slot : MapSlot.values()) {
            TextureMap map = material.map(slot);
            if (map != null) maps.put(slot, map);
        }
        List<Binding> bindings = new ArrayList<>();
        bindings.add(Binding.uniform(holdings.buffer("plant values", BufferUsage.UNIFORM, block(thinning))));
        maps.forEach((slot, map) -> bindings.add(sampled(context, holdings, map, slot.isSrgb())));
        for (MaterialShader.Texture texture : material.shader().textures()) {
            bindings.add(sampled(context, holdings, material.texture(texture.name()), texture.isSrgb()));
        }
        layout = new BindGroupLayout(bindings.stream().map(Binding::type).toList());
        group = holdings.hold(holdings.device.createBindGroup(new BindGroupDescriptor("plant", bindings)));
    }

    private static Binding sampled(EffectContext context, Holdings holdings, TextureMap map, boolean isSrgb) {
        ImageTexture image = holdings.hold(context.texture(
                map.image(),
                isSrgb ? ImageTexture.Content.COLOR : ImageTexture.Content.DATA,
                map.sampling().mipFilter() != Sampling.MipFilter.NONE));
        Sampler sampler = holdings.hold(holdings.device.createSampler(ImageTexture.sampler(map.sampling())));
        return Binding.sampled(image.texture(), sampler);
    }

    private ByteBuffer block(Thinning thinning) {
        Material material = piece.material();
        float[] values = material.values(new float[material.shader().valueCount()]);
        Blade blade = plant.blade == null ? Blade.DEFAULT : plant.blade;
        ByteBuffer bytes = Holdings.bytes(FIRST_VALUE_BYTE + Float.BYTES * values.length);
        put(bytes, thinning.metres, blade.droop(), plant.flexibility(), plant.translucency());
        float cutoff = material.alphaMode() == AlphaMode.BLEND ? 0.5f : material.alphaCutoff();
        put(bytes, plant.tint().r(), plant.tint().g(), plant.tint().b(), cutoff);
        put(bytes, blade.rootColor(), material.baseColor());
        put(bytes, blade.tipColor(), material.baseColor());
        for (TextureMap map : maps.values()) {
            Matrix3x2f matrix = map.transform().matrix(new Matrix3x2f());
            put(bytes, matrix.m00, matrix.m10, matrix.m20, (float) map.uvSet(), matrix.m01, matrix.m11, matrix.m21, 0);
        }
        put(bytes.position(FIRST_VALUE_BYTE), values);
        return bytes.flip();
    }

    private static void put(ByteBuffer bytes, Color color, Color factor) {
        put(bytes, color.r() * factor.r(), color.g() * factor.g(), color.b() * factor.b(), color.a() * factor.a());
    }

    private static void put(ByteBuffer bytes, float... values) {
        for (float value : values) bytes.putFloat(value);
    }
}

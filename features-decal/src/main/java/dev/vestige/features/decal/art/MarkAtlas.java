package dev.vestige.features.decal.art;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import java.nio.ByteBuffer;

/**
 * For features: all of a scene's art as one mipmapped array texture, so that any mix of styles takes one sampler. A cell has
 * layers of its own, so none bleeds into another. {@link ArtLayers} says which, and {@link MarkGlsl} reads them.
 */
public final class MarkAtlas implements Resource {
    /** Texels across and down a cell. */
    public static final int CELL_TEXELS = 256;

    /** How to sample it. */
    public static final SamplerDescriptor SAMPLER = SamplerDescriptor.linear("mark-atlas");

    private static final int LEAST_LAYERS = 16;

    private final Device device;
    private final ArtLayers layers;
    private Texture texture;
    private Target target;
    private int sentArts;
    private int sentLayers;

    private MarkAtlas(EffectContext context) {
        device = context.device();
        layers = ArtLayers.of(context.scene());
        texture = create(layers.count());
        target = targetOf(texture);
    }

    /** The atlas that a scene's effects share. It is closed with them; do not close it. Keep the result. */
    public static MarkAtlas of(EffectContext context) {
        return context.shared(MarkAtlas.class, MarkAtlas::new);
    }

    /**
     * Uploads any art that is new, outside a pass, and returns {@code mark-atlas}, which GLSL knows as {@code sampler2DArray
     * markAtlasSampler}. It is another object once the atlas has grown, so {@code watch} it.
     */
    public Target target() {
        catchUp();
        return target;
    }

    /** As {@link #target}, for a bind group of your own. */
    public Texture texture() {
        catchUp();
        return texture;
    }

    private void catchUp() {
        int wanted = layers.count();
        if (wanted > texture.descriptor().layers()) {
            grow(wanted);
        }
        while (sentLayers < wanted) {
            MarkArt art = layers.art(sentArts);
            int layer = sentLayers;
            for (int cell = 0; cell < art.cellCount(); cell++) {
                CellTexels texels = new CellTexels(art.cells(), cell);
                send(texels.surface(), layer++);
                if (art.isPacked()) {
                    send(texels.slopes(), layer++);
                }
            }
            sentLayers = layer;
            sentArts++;
        }
    }

    private void send(byte[] texels, int layer) {
        ByteBuffer staging = ByteBuffer.allocateDirect(texels.length);
        for (int mip = 0, side = CELL_TEXELS; side > 0; mip++, side /= 2) {
            staging.clear().put(texels, 0, 4 * side * side).flip();
            device.commands().writeTexture(texture, TextureRegion.of(texture, mip, layer), staging);
            CellTexels.halve(texels, side);
        }
    }

    private void grow(int wanted) {
        Texture larger = create(wanted);
        for (int layer = 0; layer < sentLayers; layer++) {
            for (int mip = 0; mip < texture.descriptor().mipLevels(); mip++) {
                TextureRegion region = TextureRegion.of(texture, mip, layer);
                device.commands().copyTexture(texture, region, larger, region);
            }
        }
        texture.close();
        texture = larger;
        target = targetOf(larger);
    }

    private Texture create(int wanted) {
        int room = Math.max(LEAST_LAYERS, Integer.highestOneBit(2 * wanted - 1));
        return device.createTexture(
                TextureDescriptor.of("mark-atlas", Format.RGBA8, CELL_TEXELS, CELL_TEXELS, TextureUsage.SAMPLED)
                        .withShape(TextureShape.ARRAY, room)
                        .withAllMipLevels());
    }

    private static Target targetOf(Texture texture) {
        return Target.persistent("mark-atlas", texture).withSampler(SAMPLER);
    }

    @Override
    public String label() {
        return texture.label();
    }

    @Override
    public void close() {
        texture.close();
    }
}

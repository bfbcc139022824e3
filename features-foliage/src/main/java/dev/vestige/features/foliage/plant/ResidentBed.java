package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.EffectContext;
import dev.vestige.pipeline.settings.Optimisation;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bed on the device, for all the scene's views. */
final class ResidentBed implements AutoCloseable {
    static final int ROOTS_WIDTH = 2048;

    private static final int ROWS_PER_WRITE = 32;

    final Bed bed;
    final Thinning thinning;
    final List<ResidentPiece> pieces = new ArrayList<>();
    final Sampler nearest;

    private final Holdings kind;
    private final Holdings placed;
    private @Nullable Tiles uploaded;
    private @Nullable Texture roots;

    ResidentBed(EffectContext context, Bed bed) {
        this.bed = bed;
        thinning = new Thinning(bed.plant(), context.settings().uses(Optimisation.LOD));
        kind = new Holdings(context.device());
        placed = new Holdings(context.device());
        try {
            nearest = kind.hold(kind.device.createSampler(SamplerDescriptor.nearest("plants")));
            for (Piece piece : bed.plant().pieces) {
                pieces.add(new ResidentPiece(context, kind, bed.plant(), piece, thinning));
            }
        } catch (RuntimeException e) {
            kind.close();
            throw e;
        }
    }

    /** The roots as the bed now has them, which must be some. Uploads them, outside a pass, if they have changed. */
    Binding roots() {
        Tiles tiles = bed.tiles();
        if (roots == null || !tiles.equals(uploaded)) {
            roots = null;
            placed.close();
            roots = upload(tiles.plants);
            uploaded = tiles;
        }
        return Binding.sampled(roots, nearest);
    }

    private Texture upload(int count) {
        Texture texture = placed.table("plant roots", count, ROOTS_WIDTH);
        int width = texture.descriptor().width();
        ByteBuffer bytes = Holdings.bytes(Math.min(count, ROWS_PER_WRITE * width) * Holdings.TEXEL_BYTES);
        for (int first = 0; first < count; ) {
            // Whole rows, and at last what is left of one.
            int across = Math.min(count - first, width);
            int rows = Math.min((count - first) / across, ROWS_PER_WRITE);
            bytes.clear().limit(across * rows * Holdings.TEXEL_BYTES);
            bytes.asFloatBuffer().put(bed.roots.values, Roots.FLOATS * first, Roots.FLOATS * across * rows);
            placed.device.commands().writeTexture(texture, new TextureRegion(0, first / width, across, rows), bytes);
            first += across * rows;
        }
        return texture;
    }

    @Override
    public void close() {
        placed.close();
        kind.close();
    }
}

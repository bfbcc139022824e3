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
    private long uploadedRevision;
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
            Texture made = placed.table("plant roots", tiles.extent, ROOTS_WIDTH);
            upload(made, 0, tiles.extent);
            roots = made;
            uploaded = tiles;
        } else if (tiles.revision > uploadedRevision) {
            for (int tile = 0; tile < tiles.count; tile++) {
                int first = tile * tiles.plantsPerTile;
                if (tiles.revisions[tile] > uploadedRevision) upload(roots, first, first + tiles.plantsIn(tile));
            }
        }
        uploadedRevision = tiles.revision;
        return Binding.sampled(roots, nearest);
    }

    private void upload(Texture texture, int start, int end) {
        int width = texture.descriptor().width();
        ByteBuffer bytes = Holdings.bytes(Math.min(end - start, ROWS_PER_WRITE * width) * Holdings.TEXEL_BYTES);
        for (int first = start; first < end; ) {
            // Whole rows, or else a part of one.
            int across = Math.min(end - first, width - first % width);
            int rows = across < width ? 1 : Math.min((end - first) / width, ROWS_PER_WRITE);
            bytes.clear().limit(across * rows * Holdings.TEXEL_BYTES);
            bytes.asFloatBuffer().put(bed.roots.values, Roots.FLOATS * first, Roots.FLOATS * across * rows);
            TextureRegion region = new TextureRegion(first % width, first / width, across, rows);
            placed.device.commands().writeTexture(texture, region, bytes);
            first += across * rows;
        }
    }

    @Override
    public void close() {
        placed.close();
        kind.close();
    }
}

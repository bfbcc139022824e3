package dev.vestige.pipeline.shadow;

import dev.vestige.pipeline.feature.DepthView;
import dev.vestige.pipeline.feature.FrameBuilder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/**
 * Draws casters into their tiles. Those with texels of one size share a view of the whole atlas, which is as deep as it is
 * wide, and each is shifted to its tile. So a mesh takes a draw for each size, however many tiles it is in.
 */
final class TileViews {
    /** Where a caster's depths begin in its view. {@code project.frag} has the same number. */
    private static final double FRONT = 0.25;

    /** A texel is about a pixel, so this is about as true as the caster itself is drawn. */
    private static final float ERROR_TEXELS = 0.7f;

    final List<DepthView> views = new ArrayList<>();

    private final SunSpace sun;
    private final int side;
    private final Matrix4f projection = new Matrix4f();
    private final Vector3d start = new Vector3d();
    private final Vector3d size = new Vector3d();

    TileViews(FrameBuilder frame, SunSpace sun, int side) {
        this.sun = sun;
        this.side = side;
        for (int level = Shelves.FINEST; level <= Shelves.COARSEST; level++) {
            views.add(frame.shiftingDepthView().setViewport(0, 0, side, side).setAllowedError(ERROR_TEXELS));
        }
    }

    void clear() {
        for (int i = 0; i < views.size(); i++) views.get(i).cancel();
    }

    void add(Projector tile, Sight sight) {
        DepthView view = views.get(tile.level - Shelves.FINEST);
        double texel = tile.texel();
        double metres = side * texel;
        // The view is centred on the eye, so that the shifts are small enough for floats.
        double x = Math.rint(sun.of(SunSpace.X, sight.eye) / texel);
        double y = Math.rint(sun.of(SunSpace.Y, sight.eye) / texel);
        double z = Math.rint(sun.of(SunSpace.Z, sight.eye) / texel) * texel;
        if (!view.isPending()) {
            view.setProjection(sun.projection(start.set(x * texel, y * texel, z), size.set(metres), projection));
        }
        float shiftX = (float) (2 * (tile.x - (tile.left - x)) / side - 1);
        float shiftY = (float) (1 - 2 * (tile.y + (tile.top - y)) / side);
        float shiftDepth = (float) (FRONT - (tile.front() - z) / metres);
        for (int i = 0; i < tile.casting.size(); i++) view.add(tile.casting.get(i), shiftX, shiftY, shiftDepth);
    }
}

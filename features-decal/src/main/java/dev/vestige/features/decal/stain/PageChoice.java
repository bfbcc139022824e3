package dev.vestige.features.decal.stain;

import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.scene.Camera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Picks the pages that a view can read. A pixel wants texels of {@code slant * distance + least} metres, or coarser. Where
 * that takes more pages than there is room for, both are raised, in small steps, until it does not. The choice depends on
 * nothing but the camera and the stains as they are now.
 */
final class PageChoice {
    /** Steps of coarsening in a level of detail. */
    private static final int STEPS = 16;

    private static final int MOST_STEPS = 24 * STEPS;

    /** The texel that is wanted, in pixels. The level that is read has texels between half of that and all of it. */
    private static final float PIXELS = 1.4f;

    /** Allows for the shader's rounding, so that it reads no page that was not chosen. */
    private static final double SLACK = 1.02;

    final List<Page> pages = new ArrayList<>();

    private final int room;
    private final int mostRows;
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f latest = new Matrix4f();
    private final Matrix4f earlier = new Matrix4f().zero();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final Vector3f eye = new Vector3f();
    private int rows;
    private float slant;
    private float least;
    private int steps;

    /** For each page in the list, the number of steps that would make it needless. */
    private int[] needs = new int[64];

    private final int[] pagesByNeed = new int[MOST_STEPS + 1];
    private final short[] needsByCell = new short[PageTable.CELLS];

    PageChoice(int room, int mostRows) {
        this.room = room;
        this.mostRows = mostRows;
    }

    /** Looks at a view's camera, and returns whether anything differs from the last look. */
    boolean follow(ViewContext view) {
        Camera camera = view.view().camera();
        float aspect = (float) view.width() / view.height();
        int wanted = Math.min(view.sceneHeight(), mostRows);
        if (camera.viewProjectionMatrix(aspect, latest).equals(earlier, 0) && wanted == rows) {
            return false;
        }
        rows = wanted;
        earlier.set(latest);
        frustum.set(latest, false);
        camera.position(eye);
        float pixel = 2 / (camera.projectionMatrix(aspect, projection).m11() * rows);
        boolean perspective = projection.m23() != 0;
        slant = perspective ? PIXELS * pixel : 0;
        least = perspective ? 0 : PIXELS * pixel;
        return true;
    }

    void choose(PageTree tree) {
        pages.clear();
        Arrays.fill(pagesByNeed, 0);
        Arrays.fill(needsByCell, (short) 0);
        steps = 0;
        for (int i = 0; i < tree.roots.size(); i++) {
            visit(tree.roots.get(i));
        }
        int count = 0;
        for (int need = MOST_STEPS; need > steps; need--) {
            count += pagesByNeed[need];
            steps = count > room ? need : steps;
        }
        int kept = 0;
        for (int i = 0; i < pages.size(); i++) {
            if (needs[i] > steps) {
                pages.set(kept++, pages.get(i));
            }
        }
        while (pages.size() > kept) {
            pages.remove(pages.size() - 1);
        }
    }

    private void visit(Page page) {
        int need = needOf(page);
        if (need <= steps) {
            return;
        }
        if (!page.stamps.isEmpty()) {
            if (pages.size() == needs.length) {
                needs = Arrays.copyOf(needs, 2 * needs.length);
            }
            needs[pages.size()] = need;
            pages.add(page);
            pagesByNeed[need]++;
            // The table wraps around, and of two pages in one cell only one can stay.
            int cell = PageTable.cellOf(page);
            steps = Math.max(steps, Math.min(need, needsByCell[cell]));
            needsByCell[cell] = (short) Math.max(need, needsByCell[cell]);
        }
        for (Page child : page.children) {
            if (child != null) {
                visit(child);
            }
        }
    }

    private int needOf(Page page) {
        double side = page.texel * Page.INNER;
        float left = (float) (page.column * side);
        float right = (float) ((page.column + 1) * side);
        float back = (float) (page.row * side);
        float front = (float) ((page.row + 1) * side);
        float margin = (float) (Page.SPREAD * page.texel + 2 * page.heightStep());
        float low = page.low - margin;
        float high = page.high + margin;
        if (!frustum.testAab(left, low, back, right, high, front)) {
            return 0;
        }
        double distance = Vector3f.length(gap(eye.x, left, right), gap(eye.y, low, high), gap(eye.z, back, front));
        double levels = Math.log(SLACK * 2 * page.texel / (slant * distance + least)) / Math.log(2);
        return (int) Math.min(Math.ceil(levels * STEPS), MOST_STEPS);
    }

    private static float gap(float at, float from, float to) {
        return Math.max(0, Math.max(from - at, at - to));
    }

    /** The texel that is afforded for each metre from the eye. */
    float slant() {
        return slant * coarsening();
    }

    /** The texel that is afforded at any distance. */
    float least() {
        return least * coarsening();
    }

    private float coarsening() {
        return (float) Math.pow(2, (double) steps / STEPS);
    }
}

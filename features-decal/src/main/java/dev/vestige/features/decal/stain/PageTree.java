package dev.vestige.features.decal.stain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every stamp, filed under the pages that it reaches, so that any page can be drawn again from nothing. */
final class PageTree {
    private static final int TOP = Page.LEVELS - 1;

    /** The coarsest pages. */
    final List<Page> roots = new ArrayList<>();

    /** The metres in a texel of the finest pages. */
    final float texel;

    private final Map<Place, Page> rootsByPlace = new HashMap<>();
    private final List<Stamp> stamps = new ArrayList<>();
    private long serial;
    private int stainCount;
    private int pageCount;
    private int storeys = 1;
    private float longestDrying;
    private double grownAt = Double.NEGATIVE_INFINITY;

    private record Place(int storey, int column, int row) {}

    PageTree(float texel) {
        this.texel = texel;
    }

    /** This tree if it has such texels, or else one that takes over its stamps. */
    PageTree withTexel(float metres) {
        if (metres == texel) {
            return this;
        }
        PageTree other = new PageTree(metres);
        for (Stamp stamp : stamps) {
            if (stamp instanceof Stain stain) {
                other.add(stain, stain.storey);
            } else {
                other.wash((Wash) stamp);
            }
        }
        return other;
    }

    void add(Stain stain, int storey) {
        stain.storey = storey;
        stain.serial = ++serial;
        stamps.add(stain);
        stainCount++;
        storeys = Math.max(storeys, storey + 1);
        longestDrying = stain.dries() ? Math.max(longestDrying, stain.style.dryingSeconds()) : longestDrying;
        grownAt = Math.max(grownAt, stain.grownAt());
        int lastColumn = Page.last(stain.x + stain.halfX(), coarsest());
        int lastRow = Page.last(stain.z + stain.halfZ(), coarsest());
        for (int row = Page.first(stain.z - stain.halfZ(), coarsest()); row <= lastRow; row++) {
            for (int column = Page.first(stain.x - stain.halfX(), coarsest()); column <= lastColumn; column++) {
                file(stain, root(new Place(storey, column, row), stain));
            }
        }
    }

    private double coarsest() {
        return (double) texel * (1 << TOP);
    }

    private Page root(Place place, Stain stain) {
        Page root = rootsByPlace.get(place);
        if (root == null) {
            root = new Page(pageCount++, TOP, coarsest(), place.column, place.row, stain);
            rootsByPlace.put(place, root);
            roots.add(root);
        }
        return root;
    }

    private void file(Stain stain, Page page) {
        page.add(stain);
        for (int i = 0; i < page.children.length; i++) {
            int column = 2 * page.column + (i & 1);
            int row = 2 * page.row + (i >> 1);
            if (Page.reaches(stain, page.texel / 2, column, row)) {
                Page child = page.children[i];
                if (child == null) {
                    child = new Page(pageCount++, page.level - 1, page.texel / 2, column, row, stain);
                    page.children[i] = child;
                }
                file(stain, child);
            }
        }
    }

    /** Forgets what a wash swallows, and keeps the wash itself in the storeys where it cuts into a stain. */
    void wash(Wash wash) {
        wash.serial = ++serial;
        List<Page> pages = new ArrayList<>();
        for (Page root : roots) {
            visit(root, wash, pages::add);
        }
        int cutStoreys = 0;
        boolean swallowed = false;
        for (Page page : pages) {
            // The finest pages list every stamp.
            for (Stamp stamp : page.level == 0 ? page.stamps : List.<Stamp>of()) {
                if (!stamp.gone && wash.swallows(stamp)) {
                    stamp.gone = true;
                    swallowed = true;
                    stainCount -= stamp instanceof Stain ? 1 : 0;
                } else if (!stamp.gone && stamp instanceof Stain && wash.touches(stamp)) {
                    cutStoreys |= 1 << page.storey;
                }
            }
        }
        if (swallowed) {
            stamps.removeIf(stamp -> stamp.gone);
            pages.forEach(page -> page.dropGone(wash));
        }
        if (cutStoreys != 0) {
            stamps.add(wash);
        }
        for (Page page : pages) {
            if ((cutStoreys >> page.storey & 1) != 0 && !page.stamps.isEmpty()) {
                page.stamps.add(wash);
            }
        }
    }

    private static void visit(Page page, Stamp stamp, Consumer<Page> visitor) {
        if (Page.reaches(stamp, page.texel, page.column, page.row)) {
            visitor.accept(page);
            for (Page child : page.children) {
                if (child != null) {
                    visit(child, stamp, visitor);
                }
            }
        }
    }

    /** Oldest first. */
    List<Stamp> stamps() {
        return stamps;
    }

    /** That of the latest stamp; it rises with every change. */
    long serial() {
        return serial;
    }

    int stainCount() {
        return stainCount;
    }

    /** A number above every page's id. */
    int pageCount() {
        return pageCount;
    }

    /** How many storeys are in use, at least 1. */
    int storeys() {
        return storeys;
    }

    /** When the last of its stains has its full size. */
    double grownAt() {
        return grownAt;
    }

    /** The longest that any of its stains has taken to dry, in seconds. */
    float longestDrying() {
        return longestDrying;
    }
}

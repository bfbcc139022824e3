package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.Boxes;
import dev.vestige.scene.internal.spatial.Octree;
import dev.vestige.scene.internal.spatial.Probe;
import dev.vestige.scene.material.Sides;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Bounds;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.Topology;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Casts rays at up-to-date slots: through the octree to their bounds, and then, nearest first, to their triangles. */
final class RayCaster {
    private static final int CACHED_POSES = 509;

    /** The posed surfaces' arrays exceed this by no more than one surface's. */
    static final long MOST_CACHED_FLOATS = 1 << 23;

    private final Slots slots;
    private final Map<Mesh, Surface> restSurfaces = new WeakHashMap<>();
    private final @Nullable PosedSurface[] posedSurfaces = new PosedSurface[CACHED_POSES];

    /** The floats in the arrays of the posed surfaces. */
    long cachedFloats;

    /** How many slots' bounds it has tested. */
    long testedSlots;

    RayCaster(Slots slots) {
        this.slots = slots;
    }

    @Nullable
    Hit cast(Ray ray, RayOptions options) {
        Search search = new Search(ray, options);
        slots.placements.index.traverse(search.probe, search);
        return search.nearest;
    }

    /** One ray's way through the octree. */
    private final class Search implements Octree.Visitor {
        final Probe probe;

        @Nullable
        Hit nearest;

        private final RayOptions options;
        private final float[] corners = new float[Boxes.SIZE];
        private final double start;
        private double reach;

        Search(Ray ray, RayOptions options) {
            this.options = options;
            probe = new Probe(new Vector3d(ray.origin()), new Vector3d(ray.direction()));
            // Distances are reported as floats, so the range takes in all that rounds to its ends.
            start = Math.max(0, options.minDistance() - Math.ulp(options.minDistance()) / 2.0);
            reach = options.maxDistance() + Math.ulp(options.maxDistance()) / 2.0;
        }

        @Override
        public double reach() {
            return reach;
        }

        @Override
        public void visit(SlotList nearby) {
            testedSlots += nearby.size();
            int met = 0;
            for (int i = 0; i < nearby.size(); i++) {
                if (entry(nearby.get(i)) < reach) nearby.array()[met++] = nearby.get(i);
            }
            if (met == 0) return;
            nearby.truncate(met);
            slots.select(options.layers(), Selection.VISIBLE, nearby);
            for (long candidate : byEntry(nearby)) {
                if (Float.intBitsToFloat((int) (candidate >> Integer.SIZE)) > reach) break;
                if (!options.filter().test(slots.node((int) candidate))) continue;
                Hit hit = castAt((int) candidate, probe, start, reach);
                if (hit != null) {
                    nearest = hit;
                    reach = hit.distance();
                }
            }
        }

        private double entry(int slot) {
            Boxes.clear(corners, 0);
            Boxes.addCentred(corners, 0, slots.worldBounds(), Affine.BOX * slot);
            return probe.enter(corners, 0);
        }

        /** Returns, sorted, the distance at which the ray enters each slot's bounds packed above the slot. */
        private long[] byEntry(SlotList met) {
            long[] candidates = new long[met.size()];
            for (int i = 0; i < candidates.length; i++) {
                candidates[i] = ((long) Float.floatToIntBits((float) entry(met.get(i))) << Integer.SIZE) | met.get(i);
            }
            Arrays.sort(candidates);
            return candidates;
        }
    }

    int[] trianglesNear(Mesh mesh, Bounds box) {
        IntStream.Builder found = IntStream.builder();
        if (mesh.topology() == Topology.TRIANGLES) {
            Surface surface = atRest(mesh);
            surface.tree.near(box, surface.boxes, found);
        }
        return found.build().toArray();
    }

    private Surface atRest(Mesh mesh) {
        return restSurfaces.computeIfAbsent(mesh, Surface::atRest).follow(mesh);
    }

    private @Nullable Hit castAt(int slot, Probe probe, double start, double reach) {
        Mesh mesh = Objects.requireNonNull(slots.mesh(slot));
        if (mesh.topology() != Topology.TRIANGLES) return null;
        Surface rest = atRest(mesh);
        Triangles surface = rest;
        IntConsumer opener = node -> {};
        Sides sides = slots.material(slot).sides();
        int facing = sides == Sides.BOTH ? 0 : sides == Sides.FRONT ? 1 : -1;
        Matrix4d toSurface = new Matrix4d(Affine.load(slots.worldMatrices(), Affine.SIZE * slot, new Matrix4f()));
        // A rigid mesh stays put and the ray comes to it, unless its matrix flattens it and so has no inverse.
        if (slots.deformation(slot) != null || !isInvertible(toSurface)) {
            Poser poser = new Poser(mesh, slots.deformation(slot), slots.worldMatrices(), Affine.SIZE * slot);
            PosedSurface posed = posed(slot, mesh, rest, poser);
            surface = posed;
            opener = node -> posed.open(node, poser);
            toSurface.identity();
            if (slots.mirrored(slot)) facing = -facing;
        } else {
            toSurface.invertAffine();
        }
        Probe local = new Probe(
                toSurface.transformPosition(probe.origin(), new Vector3d()),
                toSurface.transformDirection(probe.direction(), new Vector3d()));
        NearestTriangle found = new NearestTriangle(surface, opener, local, facing, start, reach);
        if (!found.find()) return null;
        Vector3f point = new Vector3f().set(probe.origin().fma(found.distance, probe.direction(), new Vector3d()));
        Vector3f normal = new Vector3f()
                .set(toSurface.transpose3x3().transformDirection(found.normal).normalize());
        return new Hit(
                slots.node(slot),
                slots.part(slot),
                slots.instance(slot),
                mesh,
                found.triangle,
                found.barycentrics,
                (float) found.distance,
                point,
                normal,
                uv(mesh, slots.deformation(slot), found));
    }

    private static Vector2f uv(Mesh mesh, @Nullable Deformation pose, NearestTriangle found) {
        Vector2f uv = new Vector2f();
        addUv(mesh, mesh.attribute(Attribute.UV0), found, 1, uv);
        for (int target = 0; pose != null && target < mesh.morphTargets().size(); target++) {
            addUv(mesh, mesh.morphTargets().get(target).deltas(Attribute.UV0), found, pose.morphWeights()[target], uv);
        }
        return uv;
    }

    private static void addUv(
            Mesh mesh, @Nullable FloatBuffer values, NearestTriangle found, float weight, Vector2f uv) {
        for (int corner = 0; values != null && corner < 3; corner++) {
            int at = 2 * mesh.indices().get(3 * found.triangle + corner);
            float share = weight * found.barycentrics.get(corner);
            uv.add(share * values.get(at), share * values.get(at + 1));
        }
    }

    private static boolean isInvertible(Matrix4d matrix) {
        Vector3d scale = matrix.getScale(new Vector3d());
        return Math.abs(matrix.determinant3x3()) > 1e-4 * scale.x * scale.y * scale.z;
    }

    private PosedSurface posed(int slot, Mesh mesh, Surface rest, Poser poser) {
        PosedSurface cached = posedSurfaces[slot % CACHED_POSES];
        if (cached != null && cached.shows(slot, slots.movedIn(slot))) return cached;
        boolean reuses = cached != null || cachedFloats >= MOST_CACHED_FLOATS;
        PosedSurface posed = reuses ? takeOut(slot) : new PosedSurface(rest.tree);
        // Arrays that are reused may grow, so reuse alone does not keep to the budget.
        while (cachedFloats >= MOST_CACHED_FLOATS) takeOut(slot);
        posed.start(slot, slots.movedIn(slot), rest, rest.branches(mesh), poser);
        posedSurfaces[slot % CACHED_POSES] = posed;
        cachedFloats += posed.positions.length + posed.boxes.length;
        return posed;
    }

    /** Takes out of the cache the surface in a slot's place, or else the next one. */
    private PosedSurface takeOut(int slot) {
        int at = slot % CACHED_POSES;
        while (posedSurfaces[at] == null) at = (at + 1) % CACHED_POSES;
        PosedSurface taken = Objects.requireNonNull(posedSurfaces[at]);
        cachedFloats -= taken.positions.length + taken.boxes.length;
        posedSurfaces[at] = null;
        return taken;
    }

    /** Returns how many vertices have been posed for rays. */
    long posedVertices() {
        return Arrays.stream(posedSurfaces)
                .filter(Objects::nonNull)
                .mapToLong(posed -> posed.posedVertices)
                .sum();
    }
}

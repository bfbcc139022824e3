package dev.vestige.scene;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.Boxes;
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
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Casts rays at up-to-date slots: through the octree to their bounds, and then, nearest first, to their triangles. */
final class RayCaster {
    private static final int CACHED_POSES = 61;

    private final Slots slots;
    private final Map<Mesh, Surface> restSurfaces = new WeakHashMap<>();
    private final @Nullable Posed[] posedSurfaces = new Posed[CACHED_POSES];
    private final SlotList nearby = new SlotList();

    private record Posed(int slot, long version, Surface surface) {}

    RayCaster(Slots slots) {
        this.slots = slots;
    }

    @Nullable
    Hit cast(Ray ray, RayOptions options) {
        Probe probe = new Probe(new Vector3d(ray.origin()), new Vector3d(ray.direction()));
        Hit nearest = null;
        // Distances are reported as floats, so the range takes in all that rounds to its ends.
        double start = Math.max(0, options.minDistance() - Math.ulp(options.minDistance()) / 2.0);
        double reach = options.maxDistance() + Math.ulp(options.maxDistance()) / 2.0;
        for (long candidate : byEntry(probe, options.layers(), reach)) {
            if (Float.intBitsToFloat((int) (candidate >> Integer.SIZE)) > reach) break;
            if (!options.filter().test(slots.node((int) candidate))) continue;
            Hit hit = castAt((int) candidate, probe, start, reach);
            if (hit != null) {
                nearest = hit;
                reach = hit.distance();
            }
        }
        return nearest;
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

    /** Returns, sorted, the distance at which the ray enters each slot's bounds packed above the slot. */
    private long[] byEntry(Probe probe, int layers, double reach) {
        nearby.clear();
        slots.placements.index.near(probe, reach, nearby);
        slots.select(layers, Selection.VISIBLE, nearby);
        long[] candidates = new long[nearby.size()];
        float[] corners = new float[Boxes.SIZE];
        int count = 0;
        for (int i = 0; i < nearby.size(); i++) {
            int slot = nearby.get(i);
            Boxes.clear(corners, 0);
            Boxes.addCentred(corners, 0, slots.worldBounds(), Affine.BOX * slot);
            double entry = probe.enter(corners, 0);
            if (entry < reach) {
                candidates[count++] = ((long) Float.floatToIntBits((float) entry) << Integer.SIZE) | slot;
            }
        }
        Arrays.sort(candidates, 0, count);
        return Arrays.copyOf(candidates, count);
    }

    private @Nullable Hit castAt(int slot, Probe probe, double start, double reach) {
        Mesh mesh = Objects.requireNonNull(slots.mesh(slot));
        if (mesh.topology() != Topology.TRIANGLES) return null;
        Surface surface = atRest(mesh);
        Sides sides = slots.material(slot).sides();
        int facing = sides == Sides.BOTH ? 0 : sides == Sides.FRONT ? 1 : -1;
        Matrix4d toSurface = new Matrix4d(Affine.load(slots.worldMatrices(), Affine.SIZE * slot, new Matrix4f()));
        // A rigid mesh stays put and the ray comes to it, unless its matrix flattens it and so has no inverse.
        if (slots.deformation(slot) != null || !isInvertible(toSurface)) {
            surface = posed(slot, mesh, surface);
            toSurface.identity();
            if (slots.mirrored(slot)) facing = -facing;
        } else {
            toSurface.invertAffine();
        }
        Probe local = new Probe(
                toSurface.transformPosition(probe.origin(), new Vector3d()),
                toSurface.transformDirection(probe.direction(), new Vector3d()));
        NearestTriangle found = new NearestTriangle(surface, local, facing, start, reach);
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

    private Surface posed(int slot, Mesh mesh, Surface rest) {
        Posed cached = posedSurfaces[slot % CACHED_POSES];
        if (cached == null || cached.slot != slot || cached.version != slots.movedIn(slot)) {
            Surface surface = rest.posed(mesh, slots.deformation(slot), slots.worldMatrices(), Affine.SIZE * slot);
            cached = new Posed(slot, slots.movedIn(slot), surface);
            posedSurfaces[slot % CACHED_POSES] = cached;
        }
        return cached.surface;
    }
}

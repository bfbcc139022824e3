package dev.vestige.scene;

import static dev.vestige.scene.internal.IdPool.NONE;

import dev.vestige.scene.drawable.Deformation;
import dev.vestige.scene.drawable.Drawables;
import dev.vestige.scene.drawable.Selection;
import dev.vestige.scene.drawable.SlotList;
import dev.vestige.scene.internal.Affine;
import dev.vestige.scene.internal.Chains;
import dev.vestige.scene.internal.IdPool;
import dev.vestige.scene.internal.Require;
import dev.vestige.scene.internal.spatial.Octree;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** The placements of meshes, in flat arrays indexed by slot, kept in step with the hierarchy. */
final class Slots implements Drawables {
    final Octree index = new Octree();

    private final Hierarchy hierarchy;
    private final IdPool ids = new IdPool();
    private final Chains ofNode = new Chains();
    private final ChangeLog moves = new ChangeLog();
    private final ChangeLog rebinds = new ChangeLog();
    private final ChangeLog restyles = new ChangeLog();
    private final ChangeLog revalues = new ChangeLog();
    private final SlotTraits traits = new SlotTraits();
    private final Envelopes shapes = new Envelopes();
    private final List<Skeleton> queuedSkeletons = new ArrayList<>();
    private long version;

    /** Whether any material has had padding. Until one does, moving a slot need not look at its material. */
    private boolean padded;

    /** For each node, the skeletons of which it is a joint. */
    private Skeleton[] @Nullable [] skeletonsOfNode = {};

    private @Nullable Mesh[] meshes = {};
    private @Nullable Material[] materials = {};
    private @Nullable Envelope[] envelopes = {};
    private @Nullable Special[] specials = {};
    private int[] parts = {};
    private boolean[] mirrored = {};
    private float[] matrices = {};
    private float[] bounds = {};

    /** What sets a slot apart from a rigid mesh at its node: a skeleton, a deformation or an instance's matrix. */
    static final class Special {
        final @Nullable Skeleton skeleton;
        final @Nullable Deformation deformation;
        final float @Nullable [] instance;

        Special(@Nullable Skeleton skeleton, @Nullable Deformation deformation, float @Nullable [] instance) {
            this.skeleton = skeleton;
            this.deformation = deformation;
            this.instance = instance;
        }
    }

    Slots(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** Makes room for every node of the hierarchy. */
    void growWithNodes() {
        if (skeletonsOfNode.length == hierarchy.capacity()) return;
        skeletonsOfNode = Arrays.copyOf(skeletonsOfNode, hierarchy.capacity());
        ofNode.growOwners(hierarchy.capacity());
    }

    private void grow(int capacity) {
        meshes = Arrays.copyOf(meshes, capacity);
        materials = Arrays.copyOf(materials, capacity);
        envelopes = Arrays.copyOf(envelopes, capacity);
        specials = Arrays.copyOf(specials, capacity);
        parts = Arrays.copyOf(parts, capacity);
        mirrored = Arrays.copyOf(mirrored, capacity);
        matrices = Arrays.copyOf(matrices, Affine.SIZE * capacity);
        bounds = Arrays.copyOf(bounds, Affine.BOX * capacity);
        ofNode.growMembers(capacity);
        moves.grow(capacity);
        rebinds.grow(capacity);
        restyles.grow(capacity);
        revalues.grow(capacity);
        traits.grow(capacity);
        index.grow(bounds);
    }

    /** Returns the version in which a change that is made now will be seen. */
    long nextVersion() {
        return version + 1;
    }

    void add(int node, int partIndex, Part part, @Nullable Special special) {
        int slot = ids.take();
        if (slot == meshes.length) grow(IdPool.grown(slot));
        meshes[slot] = part.mesh();
        materials[slot] = part.material();
        envelopes[slot] = shapes.attach(slot, part.mesh());
        padded |= padding(slot) > 0;
        specials[slot] = special;
        parts[slot] = partIndex;
        traits.set(slot, hierarchy.traits.of(node));
        if (special != null && special.skeleton != null) special.skeleton.slots.add(slot);
        ofNode.link(node, slot);
        rebinds.stamp(slot, nextVersion());
        hierarchy.enqueue(node);
    }

    /** Has a skeleton posed whenever one of its joints moves. */
    void watch(Skeleton skeleton) {
        for (int joint : skeleton.jointIds) {
            Skeleton[] before = skeletonsOfNode[joint];
            Skeleton[] after = before == null ? new Skeleton[1] : Arrays.copyOf(before, before.length + 1);
            after[after.length - 1] = skeleton;
            skeletonsOfNode[joint] = after;
        }
    }

    /** Frees a node's slots. An actor's nodes go together, so no skeleton outlives a joint or a slot of its own. */
    void removeAll(int node) {
        skeletonsOfNode[node] = null;
        for (int slot = first(node); slot != NONE; slot = first(node)) {
            ofNode.unlink(slot);
            index.remove(slot);
            shapes.detach(slot, meshes[slot]);
            meshes[slot] = null;
            materials[slot] = null;
            envelopes[slot] = null;
            specials[slot] = null;
            traits.set(slot, Traits.DEFAULT);
            moves.erase(slot);
            restyles.erase(slot);
            revalues.erase(slot);
            rebinds.stamp(slot, nextVersion());
            ids.release(slot);
        }
    }

    /** Returns a node's newest slot, which shows its last part; {@link #next} leads to the others. */
    int first(int node) {
        return ofNode.first(node);
    }

    int next(int slot) {
        return ofNode.next(slot);
    }

    int part(int slot) {
        return parts[slot];
    }

    long movedIn(int slot) {
        return moves.stampOf(slot);
    }

    void setMaterial(int slot, Material material) {
        if (material.equals(materials[slot])) return;
        float earlierPadding = padding(slot);
        materials[slot] = material;
        rebinds.stamp(slot, nextVersion());
        if (padding(slot) != earlierPadding) {
            padded = true;
            hierarchy.enqueue(ofNode.owner(slot));
        }
    }

    private float padding(int slot) {
        return material(slot).shader().paddingMetres();
    }

    /** Notes that a slot's overrides have changed. */
    void revalue(int slot) {
        revalues.stamp(slot, nextVersion());
    }

    /** Notes that a node's traits have changed. */
    void restyle(int node) {
        for (int slot = first(node); slot != NONE; slot = next(slot)) {
            traits.set(slot, hierarchy.traits.of(node));
            restyles.stamp(slot, nextVersion());
        }
    }

    /** Brings matrices, poses, bounds and the index up to date, and closes the version. */
    void update() {
        SlotList reshaped = shapes.followEdits();
        for (int i = 0; i < reshaped.size(); i++) hierarchy.enqueue(ofNode.owner(reshaped.get(i)));
        hierarchy.flush(this);
        for (int i = 0; i < queuedSkeletons.size(); i++) pose(queuedSkeletons.get(i));
        queuedSkeletons.clear();
        version = Math.max(Math.max(moves.latest(), rebinds.latest()), Math.max(restyles.latest(), revalues.latest()));
    }

    /** Updates all that depends on a node, whose world matrix is resolved. */
    void follow(int node) {
        Skeleton[] skeletons = skeletonsOfNode[node];
        if (skeletons != null) {
            for (Skeleton skeleton : skeletons) enqueue(skeleton);
        }
        for (int slot = first(node); slot != NONE; slot = next(slot)) {
            Special special = specials[slot];
            if (special != null && special.skeleton != null) {
                enqueue(special.skeleton);
            } else {
                place(slot, Affine.SIZE * node, special);
            }
        }
    }

    private void enqueue(Skeleton skeleton) {
        if (!skeleton.queued) queuedSkeletons.add(skeleton);
        skeleton.queued = true;
    }

    private void place(int slot, int worldAt, @Nullable Special special) {
        int at = Affine.SIZE * slot;
        Envelope envelope = Objects.requireNonNull(envelopes[slot]);
        if (special == null || special.instance == null) {
            System.arraycopy(hierarchy.world, worldAt, matrices, at, Affine.SIZE);
        } else {
            Affine.multiply(hierarchy.world, worldAt, special.instance, 0, matrices, at);
        }
        if (special == null || special.deformation == null) {
            envelope.rigid(matrices, at, bounds, Affine.BOX * slot);
        } else {
            envelope.morphed(special.deformation.morphWeights(), matrices, at, bounds, Affine.BOX * slot);
        }
        publish(slot, Affine.determinant(matrices, at) < 0);
    }

    private void pose(Skeleton skeleton) {
        skeleton.queued = false;
        skeleton.pose(hierarchy.world, nextVersion());
        for (int i = 0; i < skeleton.slots.size(); i++) {
            int slot = skeleton.slots.get(i);
            Envelope envelope = Objects.requireNonNull(envelopes[slot]);
            Affine.identity(matrices, Affine.SIZE * slot);
            envelope.skinned(Objects.requireNonNull(deformation(slot)), bounds, Affine.BOX * slot);
            publish(slot, envelope.mirroredBy(skeleton.jointMatrices()));
        }
    }

    private void pad(int boundsAt, float metres) {
        for (int axis = 3; axis < 6; axis++) bounds[boundsAt + axis] += metres;
    }

    private void publish(int slot, boolean isMirrored) {
        int at = Affine.BOX * slot;
        if (padded) pad(at, padding(slot));
        float reach = Math.abs(bounds[at]) + Math.abs(bounds[at + 1]) + Math.abs(bounds[at + 2]);
        if (!(reach + Math.abs(bounds[at + 3] + bounds[at + 4] + bounds[at + 5]) < Octree.WORLD_LIMIT)) {
            // Finite transforms can still overflow when nested. Such a slot is everywhere, so it upsets no other.
            Arrays.fill(bounds, at, at + 3, 0);
            Arrays.fill(bounds, at + 3, at + 6, Octree.WORLD_LIMIT);
        }
        index.put(slot);
        moves.stamp(slot, nextVersion());
        if (mirrored[slot] != isMirrored) {
            mirrored[slot] = isMirrored;
            rebinds.stamp(slot, nextVersion());
        }
    }

    @Override
    public int slotCount() {
        return ids.limit();
    }

    @Override
    public @Nullable Mesh mesh(int slot) {
        return meshes[slot];
    }

    @Override
    public Material material(int slot) {
        Material material = materials[slot];
        if (material == null) throw free(slot);
        return material;
    }

    @Override
    public Node node(int slot) {
        if (meshes[slot] == null) throw free(slot);
        return hierarchy.node(ofNode.owner(slot));
    }

    private static IllegalArgumentException free(int slot) {
        return Require.invalid("slot " + slot, "free", "in use");
    }

    @Override
    public @Nullable Deformation deformation(int slot) {
        Special special = specials[slot];
        return special == null ? null : special.deformation;
    }

    @Override
    public boolean mirrored(int slot) {
        return mirrored[slot];
    }

    @Override
    public SurfaceId surfaceId(int slot) {
        return Traits.idOf(traits.of(slot));
    }

    @Override
    public boolean receivesShadows(int slot) {
        return !traits.has(slot, Traits.RECEIVES_NONE);
    }

    @Override
    public boolean overridden(int slot) {
        Overrides overrides = node(slot).overrides;
        return overrides != null && overrides.isUsed();
    }

    @Override
    public void parameterValues(int slot, float[] dest) {
        material(slot).values(dest);
        Overrides overrides = node(slot).overrides;
        if (overrides != null) overrides.apply(material(slot), dest);
    }

    @Override
    public float[] worldMatrices() {
        return matrices;
    }

    @Override
    public float[] worldBounds() {
        return bounds;
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public void changedSince(long since, SlotList moved, SlotList rebound) {
        moves.since(since, slotCount(), moved);
        rebinds.since(since, slotCount(), rebound);
    }

    @Override
    public void restyledSince(long since, SlotList flagged, SlotList revalued) {
        restyles.since(since, slotCount(), flagged);
        revalues.since(since, slotCount(), revalued);
    }

    @Override
    public void select(int layers, Selection selection, SlotList slots) {
        traits.select(layers, selection, slots);
    }

    @Override
    public void cull(Matrix4fc viewProjection, float paddingMetres, SlotList dest) {
        Require.notNegative("the padding", paddingMetres);
        dest.clear();
        // Room for all, so that the list does not grow in some later frame when more comes into view.
        dest.reserve(ids.inUse());
        index.cull(viewProjection, paddingMetres, dest);
    }

    @Override
    public void slotsOf(Node node, SlotList dest) {
        int id = node.idIn(hierarchy);
        dest.clear();
        for (int slot = first(id); slot != NONE; slot = next(slot)) dest.add(slot);
    }

    @Override
    public void all(SlotList dest) {
        dest.clear();
        for (int slot = 0; slot < slotCount(); slot++) {
            if (meshes[slot] != null) dest.add(slot);
        }
    }
}

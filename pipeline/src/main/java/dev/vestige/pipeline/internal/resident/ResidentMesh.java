package dev.vestige.pipeline.internal.resident;

import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.scene.mesh.EditableMesh;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import java.util.List;

/** A mesh's vertex and index buffers, with its levels of detail, and its morph deltas in the heap. */
public final class ResidentMesh extends ResidentData implements EditableMesh.Watcher {
    private final Mesh mesh;
    private final MeshLayout layout;
    private final Buffer vertices;
    private final Buffer indices;
    private final IndexFormat indexFormat;
    private final TexelHeap heap;
    private final int deltas;
    private final Feed vertexFeed;
    private final Feed indexFeed;
    private final Feed deltaFeed;
    private final Ladder asGiven;
    private final Ladder[] ladders = new Ladder[Likeness.values().length];

    private ResidentMesh(
            Residents residents, Mesh mesh, MeshLayout layout, ResidentBuffer vertices, ResidentBuffer indices) {
        super(mesh, List.of(vertices, indices), residents);
        this.mesh = mesh;
        this.layout = layout;
        this.vertices = vertices.buffer();
        this.indices = indices.buffer();
        indexFormat = indexFormat(mesh);
        heap = residents.heap();
        deltas = isMorphed() ? heap.allocate(deltaTexels()) : 0;
        vertexFeed = new VertexFeed(residents, this.vertices, mesh, layout);
        indexFeed = new IndexFeed(residents, this.indices, mesh, indexFormat);
        deltaFeed = new DeltaFeed(heap, deltas, (int) deltaTexels(), mesh, layout.morphed());
        asGiven = new Ladder(mesh, List.of(), 0);
        for (Likeness likeness : Likeness.values()) {
            int first = (int) IndexFeed.startOf(mesh, likeness.ordinal());
            ladders[likeness.ordinal()] = new Ladder(mesh, mesh.levels(likeness), first);
        }
    }

    /** Finds or makes a mesh's buffers, and uploads all that they lack. */
    public static ResidentMesh of(Residents residents, Mesh mesh) {
        ResidentMesh resident = reserve(residents, mesh);
        resident.complete();
        return resident;
    }

    /** Finds or makes a mesh's buffers, which may still need filling. */
    public static ResidentMesh reserve(Residents residents, Mesh mesh) {
        ResidentMesh found = residents.find(mesh, ResidentMesh.class);
        if (found != null) {
            return found;
        }
        MeshLayout layout = new MeshLayout(mesh);
        long vertexBytes = (long) layout.stride() * mesh.vertexCount();
        long indexBytes = indexFormat(mesh).bytes() * IndexFeed.count(mesh);
        ResidentBuffer vertices =
                ResidentBuffer.create(residents, new Object(), "vertices of " + mesh, BufferUsage.VERTEX, vertexBytes);
        ResidentBuffer indices =
                ResidentBuffer.create(residents, new Object(), "indices of " + mesh, BufferUsage.INDEX, indexBytes);
        ResidentMesh made = residents.add(new ResidentMesh(residents, mesh, layout, vertices, indices));
        if (mesh instanceof EditableMesh editable) {
            editable.watch(made);
        }
        return made;
    }

    private static IndexFormat indexFormat(Mesh mesh) {
        return mesh.vertexCount() <= 0xFFFF ? IndexFormat.UINT16 : IndexFormat.UINT32;
    }

    @Override
    public long fill(long budget) {
        if (isWhole()) {
            return 0;
        }
        long spent = vertexFeed.fill(budget);
        spent += indexFeed.fill(budget - spent);
        return spent + deltaFeed.fill(budget - spent);
    }

    @Override
    public boolean isWhole() {
        return vertexFeed.isWhole() && indexFeed.isWhole() && deltaFeed.isWhole();
    }

    @Override
    public void verticesChanged(int first, int count) {
        vertexFeed.edit(first, count);
        residents.noteEdit(this);
    }

    @Override
    public void indicesChanged(int first, int count) {
        indexFeed.edit(first, count);
        residents.noteEdit(this);
    }

    @Override
    void sendEdits() {
        vertexFeed.sendEdits();
        indexFeed.sendEdits();
    }

    private long deltaTexels() {
        return (long) mesh.morphTargets().size() * layout.morphed().size() * mesh.vertexCount();
    }

    /** Whether it has deltas in the heap. */
    public boolean isMorphed() {
        return !layout.morphed().isEmpty();
    }

    public Mesh mesh() {
        return mesh;
    }

    public MeshLayout layout() {
        return layout;
    }

    /** The most texels that {@link #storeWeights} writes. */
    public int weightTexels() {
        return isMorphed() ? 1 + mesh.morphTargets().size() : 0;
    }

    /** Lists the targets that are in use, for {@code morphDelta} in {@code pose.glsl}. */
    public void storeWeights(float[] weights, int header) {
        int used = 0;
        for (int target = 0; target < mesh.morphTargets().size(); target++) {
            if (weights[target] != 0) {
                used++;
                heap.set(
                        header + used,
                        (float) (deltas + target * layout.morphed().size() * mesh.vertexCount()),
                        weights[target],
                        0,
                        0);
            }
        }
        heap.set(header, (float) used, (float) mesh.vertexCount(), 0, 0);
    }

    /** Binds the vertices, at slot 0, and the indices. */
    public void bind(Commands commands) {
        commands.setVertexBuffer(0, vertices, 0);
        commands.setIndexBuffer(indices, indexFormat, 0);
    }

    /** The mesh's own triangles, in their own order. */
    public Ladder asGiven() {
        return asGiven;
    }

    public Ladder levels(Likeness likeness) {
        return ladders[likeness.ordinal()];
    }

    @Override
    protected void free() {
        edited = false;
        if (mesh instanceof EditableMesh editable) {
            editable.unwatch(this);
        }
        if (isMorphed()) {
            heap.free(deltas, (int) deltaTexels());
        }
    }
}

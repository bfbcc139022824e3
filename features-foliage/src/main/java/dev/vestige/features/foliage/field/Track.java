package dev.vestige.features.foliage.field;

import dev.vestige.scene.Node;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What is remembered of one pusher from frame to frame, to sweep it and to tell whether it needs stamping. */
final class Track {
    /** From this speed, in metres a second, travel counts as much as the way out from the pusher. */
    private static final double FULL_SPEED = 0.5;

    /** How long a heading lingers once the pusher stops, so that plants turn and do not jump. */
    private static final double LINGER_SECONDS = 0.2;

    final Node node;

    /** Two points that go with it: a capsule's ends, or a mesh's origin and the middle of its bounds. */
    final Vector3d from = new Vector3d();

    final Vector3d to = new Vector3d();

    /** How far each has come in this frame. */
    final Vector3d fromMove = new Vector3d();

    final Vector3d toMove = new Vector3d();

    /** The direction of travel, which is shorter at low speed. */
    final Vector2d heading = new Vector2d();

    /** All that it can touch in this frame. */
    final Area reach = new Area();

    Pusher pusher;

    /** A mesh pusher's place in the capture. */
    @Nullable
    Tile tile;

    /** Whether its shape or its settings differ from those of its last stamp. */
    boolean changed = true;

    private boolean placed;
    private double stampedAt;
    private long stampedTexels;

    Track(Node node, Pusher pusher) {
        this.node = node;
        this.pusher = pusher;
    }

    void setPusher(Pusher other) {
        if (other.isMesh() != pusher.isMesh()) forget();
        changed |= !other.equals(pusher);
        pusher = other;
    }

    /** Has it start afresh, with no sweep from where it was. */
    void forget() {
        placed = false;
        tile = null;
    }

    void moveTo(Vector3dc newFrom, Vector3dc newTo) {
        newFrom.sub(from, fromMove);
        newTo.sub(to, toMove);
        from.set(newFrom);
        to.set(newTo);
        double farthest = Math.max(fromMove.length(), toMove.length());
        changed |= !placed || farthest > 0;
        if (!placed || !(farthest <= pusher.sweepLimit)) {
            fromMove.zero();
            toMove.zero();
            heading.zero();
        }
        placed = true;
    }

    /** Takes the heading from a move over some seconds, which may be none. */
    void steer(double moveX, double moveZ, double seconds) {
        double distance = Math.sqrt(moveX * moveX + moveZ * moveZ);
        double scale = distance == 0 ? 0 : 1 / Math.max(distance, FULL_SPEED * seconds);
        double kept = distance * scale >= heading.length() - 1e-6 ? 0 : Math.exp(-seconds / LINGER_SECONDS);
        heading.mul(kept).add((1 - kept) * scale * moveX, (1 - kept) * scale * moveZ);
    }

    /**
     * Whether it must be stamped now, which is then taken to be done. One that stands still is, only to hold down what
     * has begun to recover, or when a field has come over more of it.
     */
    boolean takeTurn(Atlas atlas, Clock clock) {
        long texels = atlas.texelsIn(reach);
        boolean due = changed || texels != stampedTexels || clock.total - stampedAt >= Clock.STEP;
        if (due) stampedAt = clock.total;
        stampedTexels = texels;
        changed = false;
        return due && texels > 0;
    }
}

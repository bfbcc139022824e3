package dev.vestige.features.foliage.field;

import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Stamps spheres and capsules straight into the fields, swept from where they were. */
final class Capsules {
    /** A piece of a sweep is at most so many softnesses long, for the shader's search to be exact enough. */
    private static final double PIECE_SOFTNESSES = 8;

    private static final int MOST_PIECES = 128;

    private final Trails trails;
    private final Atlas atlas;
    private final Clock clock;
    private final Patches patches;
    private final Stamp stamp = new Stamp();
    private final Area area = new Area();
    private final Matrix4f world = new Matrix4f();
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d fromMove = new Vector3d();
    private final Vector3d toMove = new Vector3d();
    private final Vector3d point = new Vector3d();

    Capsules(Trails trails, Atlas atlas, Clock clock, Patches patches) {
        this.trails = trails;
        this.atlas = atlas;
        this.clock = clock;
        this.patches = patches;
        stamp.ground = trails;
    }

    void add(Track track) {
        Pusher pusher = track.pusher;
        track.node.worldMatrix(world);
        track.moveTo(from.set(pusher.from).mulPosition(world), to.set(pusher.to).mulPosition(world));
        track.fromMove.lerp(track.toMove, 0.5, point);
        track.steer(point.x, point.z, clock.seconds);
        double softness = pusher.softnessIn(trails);
        double reach = pusher.radius + softness;
        track.reach.clear().add(from, reach).add(to, reach);
        track.reach.add(from.sub(track.fromMove), reach).add(to.sub(track.toMove), reach);
        if (!track.takeTurn(atlas, clock)) return;

        double farthest = Math.max(track.fromMove.length(), track.toMove.length());
        double turned = track.fromMove.distance(track.toMove);
        double wanted = Math.max(farthest / (PIECE_SOFTNESSES * softness), turned / reach);
        int pieces = (int) Math.min(wanted + 1, MOST_PIECES);
        track.fromMove.div(pieces, fromMove);
        track.toMove.div(pieces, toMove);
        for (int later = pieces - 1; later >= 0; later--) {
            addPiece(track, clock.recovered / pieces, later);
            from.add(fromMove);
            to.add(toMove);
        }
    }

    private void addPiece(Track track, double recovered, int later) {
        Pusher pusher = track.pusher;
        double softness = pusher.softnessIn(trails);
        double captureDistance = pusher.captureDistanceIn(trails);
        double reach = pusher.radius + softness;
        area.clear().add(from, reach).add(to, reach);
        area.add(from.add(fromMove, point), reach).add(to.add(toMove, point), reach);
        Vector3d axis = to.sub(from, point);
        stamp.anchor.set(from);
        stamp.lowest = Math.min(Math.min(0, fromMove.y), Math.min(axis.y, axis.y + toMove.y))
                - pusher.radius
                - captureDistance;
        stamp.highest = Math.max(Math.max(0, fromMove.y), Math.max(axis.y, axis.y + toMove.y)) + pusher.radius;
        stamp.set(0, track.heading.x, track.heading.y, clock.reading - later * recovered, clock.era)
                .set(1, 0, 0, 0, pusher.radius)
                .set(2, axis.x, axis.y, axis.z, softness)
                .set(3, fromMove.x, fromMove.y, fromMove.z, captureDistance / 2)
                .set(4, toMove.x, toMove.y, toMove.z, recovered);
        atlas.stamp(area, stamp, clock, patches);
    }
}

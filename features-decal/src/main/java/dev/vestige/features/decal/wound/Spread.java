package dev.vestige.features.decal.wound;

import dev.vestige.scene.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Decides which bones show a wound: those that move the skin around the hit, and not those that only have skin inside its box.
 * A bone that is neither follows the nearest that is one, since a coarse level of detail has triangles that reach farther.
 * Where both kinds of skin have the same bone, a {@link Fence} parts them.
 */
final class Spread {
    /** Smooth normals can still face the wound on a triangle that has turned a little away from it. */
    private static final float LEAST_FACING = -0.2f;

    private final SkinVoxels voxels = new SkinVoxels();
    private final List<Triangle> inside = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final float side;

    private record Candidate(Imprint box, List<Node> bones, BitSet joined, BitSet apart) {}

    private record Triangle(Candidate owner, PosedPart part, int index, int fromMark, int toMark) {}

    /** Starts with the node that was hit. The side is 1 for the front of the triangle, and -1 for its back. */
    Spread(Imprint box, List<PosedPart> parts, PosedPart hit, int triangle, float side) {
        this.side = side;
        hit.markJoints(triangle, add(box, parts, hit).joined);
    }

    /** Offers another node, which has the box in its own space. */
    void offer(Imprint box, List<PosedPart> parts) {
        add(box, parts, parts.get(0));
    }

    private Candidate add(Imprint box, List<PosedPart> parts, PosedPart model) {
        Candidate candidate = new Candidate(box, model.bones(box.node()), new BitSet(), new BitSet());
        candidates.add(candidate);
        for (PosedPart part : parts) {
            if (part.isSkinned() == model.isSkinned()) gather(candidate, part);
        }
        return candidate;
    }

    private void gather(Candidate owner, PosedPart part) {
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (int index : part.trianglesNear(owner.box)) {
            owner.box.toBox(part.bindPosition(part.vertex(index, 0), a));
            owner.box.toBox(part.bindPosition(part.vertex(index, 1), b));
            owner.box.toBox(part.bindPosition(part.vertex(index, 2), c));
            if (SkinVoxels.mayHold(a, b, c)
                    && side * part.faceNormal(index).angleCos(owner.box.outward()) > LEAST_FACING) {
                int mark = voxels.mark();
                voxels.add(a, b, c);
                if (voxels.mark() > mark) inside.add(new Triangle(owner, part, index, mark, voxels.mark()));
            }
        }
    }

    /** The imprints of the nodes that show the wound, in the order that they were offered in. */
    List<Imprint> imprints() {
        voxels.flood();
        for (Triangle triangle : inside) {
            boolean joined = voxels.isFlooded(triangle.fromMark, triangle.toMark);
            triangle.part.markJoints(triangle.index, joined ? triangle.owner.joined : triangle.owner.apart);
        }
        Set<Node> wounded = new HashSet<>();
        Set<Node> spared = new HashSet<>();
        for (Candidate candidate : candidates) {
            candidate.joined.stream().mapToObj(candidate.bones::get).forEach(wounded::add);
            candidate.apart.stream().mapToObj(candidate.bones::get).forEach(spared::add);
        }
        spared.removeAll(wounded);
        Map<Node, Integer> toWounded = stepsDown(wounded);
        Map<Node, Integer> toSpared = stepsDown(spared);
        List<Imprint> imprints = new ArrayList<>();
        boolean leaks = false;
        for (Candidate candidate : candidates) {
            List<Integer> joints = new ArrayList<>();
            for (int joint = 0; !spared.isEmpty() && joint < candidate.bones.size(); joint++) {
                Node bone = candidate.bones.get(joint);
                if (steps(bone, toSpared) < steps(bone, toWounded)) joints.add(joint);
            }
            boolean showsApart = !candidate.apart.stream().allMatch(joints::contains);
            if (!candidate.joined.isEmpty() || showsApart) {
                imprints.add(candidate.box.on(candidate.box.node(), joints, Fence.NONE));
            }
            leaks |= showsApart;
        }
        Vector3fc fence = leaks ? voxels.fence() : Fence.NONE;
        return imprints.stream()
                .map(box -> box.on(box.node(), box.sparedJoints(), fence))
                .toList();
    }

    /** For some bones and all above them, the steps down to the nearest of the former. */
    private static Map<Node, Integer> stepsDown(Set<Node> bones) {
        Map<Node, Integer> steps = new HashMap<>();
        for (Node bone : bones) {
            int count = 0;
            for (Node above = bone; above != null; above = above.parent()) steps.merge(above, count++, Math::min);
        }
        return steps;
    }

    private static int steps(Node bone, Map<Node, Integer> stepsDown) {
        int fewest = Integer.MAX_VALUE;
        int up = 0;
        for (Node above = bone; above != null; above = above.parent(), up++) {
            Integer down = stepsDown.get(above);
            if (down != null) fewest = Math.min(fewest, up + down);
        }
        return fewest;
    }
}

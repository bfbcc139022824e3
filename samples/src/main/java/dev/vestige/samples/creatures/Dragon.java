package dev.vestige.samples.creatures;

import static dev.vestige.samples.creatures.Paint.BELLY;
import static dev.vestige.samples.creatures.Paint.BLUSH;
import static dev.vestige.samples.creatures.Paint.INK;
import static dev.vestige.samples.creatures.Paint.TRIM;
import static dev.vestige.samples.creatures.Sway.Drive.BOUNCE;
import static dev.vestige.samples.creatures.Sway.Drive.FALL;
import static dev.vestige.samples.creatures.Sway.Drive.SPEED;
import static dev.vestige.samples.creatures.Sway.Drive.STRIDE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A stout young dragon whose wings are far too small for it. */
final class Dragon {
    static final List<Coat> COATS = List.of(
            new Coat(0x45C4B0, 0xFFF0BE, 0xFF8A5C, 0xE0891B),
            new Coat(0x9B7BE8, 0xFFE6CF, 0xFFC94A, 0x35B58A),
            new Coat(0xF0635A, 0xFFE9B8, 0x8E3B6B, 0xE8A317),
            new Coat(0x58A6F2, 0xEFF8FF, 0xFF8FB5, 0x7A4FD1));

    private static final Gait WALK = new Gait(0.7, 21, 0.56, 5.5, 1.2, -1.8, 2, 7, false);
    private static final Gait RUN = new Gait(0.4, 22, 0.32, 10, 4.5, 4.5, 17, 6, false);

    private Dragon() {}

    static Body body() {
        Body body = new Body(WALK, RUN);
        Limb trunk = body.limb(body.root, Side.MIDDLE)
                .joint("hips", 0, 31, 1, 20.5)
                .joint("chest", 0, 43, 1, 18)
                .knot(0, 55, 1, 13);
        Bone hips = body.bone("hips");
        Bone chest = trunk.last();
        body.part(
                "body",
                List.of(
                        trunk.shape().spot(BELLY, new Ball(0, 33, 19, 15, 19, 14)),
                        spike(body, chest, 49, -13, 4, -8),
                        spike(body, hips, 38, -18, 4, -8)));
        head(body, body.bone("head", chest, new Vector3f(0, 56, 1)));

        Limb tail = body.limb(hips, Side.MIDDLE)
                .joint("tail1", 0, 28, -10, 12)
                .joint("tail2", 0, 21, -26, 9)
                .joint("tail3", 0, 20, -40, 5.8)
                .knot(0, 27, -53, 2);
        tail.sways(STRIDE, 0, 1, 0, 13).sways(BOUNCE, 1, 0, 0, 2).sways(FALL, 0, 0.5, 1, 4);
        body.part(
                "tail",
                List.of(
                        tail.shape().lining(BELLY, 0, -1, 0, -0.5, 1),
                        spike(body, tail.bones.get(1), 28, -28, 7, -4),
                        spike(body, tail.last(), 24, -40, 7, -1)));

        List<Shape> fins = new ArrayList<>();
        for (Side side : Side.BOTH) {
            wing(body, chest, side, fins);
            fins.add(ear(body, body.bone("head"), side));
            Limb arm = body.limb(chest, side)
                    .joint("arm", 14, 47, 4, 5.4)
                    .joint("forearm", 21.5, 41, 7, 5.2)
                    .knot(23.5, 37, 13, 5.2);
            arm.flat(1, 1, 0, 1)
                    .sways(STRIDE, 1, 0, 0, 20)
                    .sways(SPEED, -0.3, 0, 1, 16)
                    .sways(FALL, -1, -0.8, 0, 42);
            body.part("arm" + side.suffix, List.of(arm.shape()));

            Limb leg = body.limb(hips, side)
                    .joint("thigh", 11.5, 26.5, 0, 9.8)
                    .joint("shin", 12.5, 16, 3.5, 8.4)
                    .joint("foot", 12.5, 6.5, 0, 6.4);
            List<Shape> shapes = new ArrayList<>(List.of(
                    leg.shape(), new Blob(leg.last(), new Ball(12.5, 4.8, 3.5, 7.8, 4.8, 10).on(side)).shape()));
            for (int toe = -1; toe <= 1; toe++) {
                Ball claw = new Ball(12.5 + 4.2 * toe, 3.2, 12.4 - 1.6 * toe * toe, 1.9, 1.9, 2.6);
                shapes.add(new Blob(leg.last(), claw.on(side)).shape().all(BELLY));
            }
            body.part("leg" + side.suffix, shapes);
            body.legs.add(side == Side.LEFT ? new Body.Leg(leg, 0, 0) : new Body.Leg(leg, 0.5, 0.5));
        }
        body.part("fins", fins);
        return body;
    }

    private static void head(Body body, Bone bone) {
        Blob head = new Blob(bone, new Ball(0, 75, 3, 22.5, 20.5, 20.5))
                .with(new Ball(8.5, 66.5, 6, 13.5, 10, 13))
                .with(new Ball(0, 66, 20, 11.5, 8, 10));
        Face face = new Face(body, bone, head);
        face.eyes(33, 9, 13.5, 16);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(head.shape());
        shapes.add(spike(body, bone, 94, 3, 7, -2));
        shapes.add(spike(body, bone, 89, -10, 6, -6));
        shapes.add(spike(body, bone, 78, -16, 2, -8));
        for (Side side : Side.BOTH) {
            shapes.add(face.button(INK, 8 * side.sign, -10, 0.9, 1.1, 0.7));
            shapes.add(face.line(side, 0, -22.5, 5, -22.4, 10, -22, 15, -21.2, 19, -19.5));
            shapes.add(face.button(BELLY, 11 * side.sign, -24.3, 1.1, 1.7, 1));
            shapes.add(face.patch(BLUSH, 50 * side.sign, -14, 9, 5));
            Limb horn =
                    body.limb(bone, side).knot(11, 90, 0, 5).knot(15, 98, -2, 4).knot(15.5, 104, -6, 1.7);
            shapes.add(horn.shape().all(BELLY));
        }
        body.part("head", shapes);
    }

    private static Shape ear(Body body, Bone head, Side side) {
        Limb ear = body.limb(head, side)
                .joint("ear1", 19, 77, -2, 3.8)
                .joint("ear2", 27, 80, -5, 5.4)
                .knot(35, 85, -8, 1.5);
        ear.flat(0, -1, 0, 0.45)
                .sways(BOUNCE, 0, 0, -1, 8)
                .sways(SPEED, 0, 1, 0, 14)
                .sways(FALL, 0, 1, 0, 40);
        return ear.shape().lining(TRIM, 0.3 * side.sign, 0, 1, 0.15, 0.95);
    }

    /** An arm of the wing, and three lobes that hang from it. */
    private static void wing(Body body, Bone chest, Side side, List<Shape> shapes) {
        Limb arm = body.limb(chest, side)
                .joint("wing", 7, 47, -12, 3.2)
                .knot(19, 56, -18, 2.9)
                .knot(29, 60, -23, 2.7)
                .knot(40, 55, -28, 1.5);
        arm.flat(0.4, 0, 1, 1)
                .sways(BOUNCE, 0, 1, -0.7, 16)
                .sways(SPEED, 0, 1, 0, 15)
                .sways(FALL, 0, 1, 0, 55);
        shapes.add(arm.shape());
        for (int i = 0; i < 3; i++) {
            Limb lobe = body.limb(arm.last(), side)
                    .knot(16 + 7.5 * i, 49.5 + 6.2 * i - 2.3 * i * i, -16.5 - 3.5 * i, 5.6)
                    .knot(17 + 8.5 * i, 42.5 + 2.5 * i, -17 - 3.9 * i, 5.6);
            shapes.add(lobe.flat(1, 0, -0.47, 0.16).shape().all(TRIM));
        }
    }

    /** A blunt plate on the spine, from a place to an offset from it. */
    private static Shape spike(Body body, Bone bone, double y, double z, double up, double forward) {
        Limb spike = body.limb(bone, Side.MIDDLE).knot(0, y, z, 2.6).knot(0, y + up, z + forward, 1);
        return spike.flat(1, 0, 0, 1.8).shape().all(TRIM);
    }
}

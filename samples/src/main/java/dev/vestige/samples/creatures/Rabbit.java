package dev.vestige.samples.creatures;

import static dev.vestige.samples.creatures.Paint.BELLY;
import static dev.vestige.samples.creatures.Paint.BLUSH;
import static dev.vestige.samples.creatures.Paint.TRIM;
import static dev.vestige.samples.creatures.Sway.Drive.BOUNCE;
import static dev.vestige.samples.creatures.Sway.Drive.FALL;
import static dev.vestige.samples.creatures.Sway.Drive.SPEED;
import static dev.vestige.samples.creatures.Sway.Drive.STRIDE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A pear of a rabbit in a scarf, with one ear that will not stand up. */
final class Rabbit {
    static final List<Coat> COATS = List.of(
            new Coat(0xF5E3D0, 0xFFFAF2, 0xE8483F, 0xB5523A),
            new Coat(0xC99767, 0xFFF1DC, 0x2FA8A0, 0x7A4A22),
            new Coat(0xA9AFD6, 0xF6F3FF, 0xFFC233, 0x5661C9),
            new Coat(0xF7B5C4, 0xFFF4F0, 0x4C86DB, 0xA63E78));

    private static final Gait WALK = new Gait(0.62, 21, 0.55, 6, 0.8, -2.2, 3, 5, false);
    private static final Gait RUN = new Gait(0.5, 24, 0.26, 21, 6, 19, 12, -10, true);

    private Rabbit() {}

    static Body body() {
        Body body = new Body(WALK, RUN);
        Limb trunk = body.limb(body.root, Side.MIDDLE)
                .joint("hips", 0, 30, 0, 18)
                .joint("chest", 0, 41, 0, 16)
                .knot(0, 51, 0, 11);
        Bone hips = body.bone("hips");
        Shape tail = new Blob(hips, new Ball(0, 25, -20, 8, 8, 8)).shape().all(BELLY);
        body.part("body", List.of(trunk.shape().spot(BELLY, new Ball(0, 31, 16, 12.5, 14, 12)), tail));
        Bone head = body.bone("head", trunk.last(), new Vector3f(0, 54, 0));
        head(body, head);
        body.part("ears", List.of(ear(body, head, Side.LEFT, 24, 120, 8), ear(body, head, Side.RIGHT, 19, 126, -1)));
        scarf(body, trunk.last());

        for (Side side : Side.BOTH) {
            Limb arm = body.limb(trunk.last(), side)
                    .joint("arm", 12, 46, 1, 5)
                    .joint("forearm", 19.5, 40, 2, 5)
                    .knot(23, 34, 5, 5.4);
            arm.flat(0, 0, 1, 1)
                    .sways(STRIDE, 1, 0, 0, 24)
                    .sways(SPEED, -1, 0, 0.6, 22)
                    .sways(FALL, -1, -0.8, 0, 50);
            body.part("arm" + side.suffix, List.of(arm.shape().tip(BELLY, 0.85, 0)));

            Limb leg = body.limb(hips, side)
                    .joint("thigh", 8.5, 27, 0, 8.5)
                    .joint("shin", 9.5, 16, 3.5, 7.2)
                    .joint("foot", 9.5, 6, 0, 5.4);
            Shape paw = new Blob(leg.last(), new Ball(9.5, 5, 4.5, 7.4, 5, 12).on(side)).shape();
            body.part("leg" + side.suffix, List.of(leg.shape(), paw.tip(BELLY, 0.56, 0)));
            body.legs.add(side == Side.LEFT ? new Body.Leg(leg, 0, 0) : new Body.Leg(leg, 0.5, 0.04));
        }
        return body;
    }

    private static void head(Body body, Bone bone) {
        Blob head = new Blob(bone, new Ball(0, 73, 1, 23, 20.5, 20.5))
                .with(new Ball(9, 65, 4, 14.5, 11, 14))
                .with(new Ball(0, 66, 16.5, 7, 5, 6));
        Face face = new Face(body, bone, head);
        face.eyes(29, 1, 13, 16);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(head.shape().spot(BELLY, new Ball(0, 62, 20.5, 11, 9, 11)));
        shapes.add(face.button(BLUSH, 0, -11, 2.5, 1.7, 1.7));
        for (Side side : Side.BOTH) {
            shapes.add(face.line(side, 0, -14, 0.8, -18.5, 3, -21, 6, -21.7, 9, -20.5, 11, -18));
            shapes.add(face.patch(BLUSH, 45 * side.sign, -19, 9, 5));
        }
        body.part("head", shapes);
    }

    private static Shape ear(Body body, Bone head, Side side, double tipX, double tipY, double tipZ) {
        Limb ear = body.limb(head, side)
                .joint("ear1", 8.5, 89, -1, 4.4)
                .joint("ear2", 12, 102, -3, 7.4)
                .joint("ear3", 16, 115, -2, 7.8)
                .knot(tipX, tipY, tipZ, 4.8);
        ear.flat(1, 0, 0, 0.5)
                .cupped(0.35)
                .sways(BOUNCE, 1, 0, -0.3, 8)
                .sways(SPEED, -1, 0, 0, 17)
                .sways(FALL, 0, 0, side.sign, 9);
        return ear.shape().lining(BLUSH, 0, -0.15, 1, 0.12, 1);
    }

    private static void scarf(Body body, Bone chest) {
        Limb loop = body.limb(chest, Side.MIDDLE).flat(0, 1, 0, 1);
        for (int i = 0; i <= 14; i++) {
            double angle = Math.PI * i / 7;
            loop.knot(13 * Math.sin(angle), 51.5 + 1.5 * Math.cos(angle), -13 * Math.cos(angle), 4.4);
        }
        Limb end = body.limb(chest, Side.MIDDLE)
                .joint("scarf1", 4, 53, -15, 3)
                .joint("scarf2", 8, 47, -21, 4.6)
                .knot(12, 39, -24, 5);
        end.flat(1, 0, 0, 0.45)
                .sways(BOUNCE, 1, 0, 0, 10)
                .sways(SPEED, 1, 0, 0, 30)
                .sways(STRIDE, 0, 0, 1, 9);
        body.part("scarf", List.of(loop.shape().all(TRIM), end.shape().all(TRIM)));
    }
}

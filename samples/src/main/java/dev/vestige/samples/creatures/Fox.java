package dev.vestige.samples.creatures;

import static dev.vestige.samples.creatures.Paint.BELLY;
import static dev.vestige.samples.creatures.Paint.INK;
import static dev.vestige.samples.creatures.Paint.TRIM;
import static dev.vestige.samples.creatures.Sway.Drive.BOUNCE;
import static dev.vestige.samples.creatures.Sway.Drive.FALL;
import static dev.vestige.samples.creatures.Sway.Drive.SPEED;
import static dev.vestige.samples.creatures.Sway.Drive.STRIDE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A fox cub that is mostly ears and tail. */
final class Fox {
    static final List<Coat> COATS = List.of(
            new Coat(0xF5822E, 0xFFF3DF, 0x5A3430, 0xC9791E),
            new Coat(0xE9F0FA, 0xFFFFFF, 0x6F93CF, 0x2F9BE0),
            new Coat(0xF2C06B, 0xFFF8E8, 0xB0683A, 0x4F9E4A),
            new Coat(0x6C6A94, 0xE9E4F5, 0x35324F, 0xF0B429));

    private static final Gait WALK = new Gait(0.52, 19, 0.52, 6, 1.5, -1.6, 0, 3, false);
    private static final Gait RUN = new Gait(0.42, 20, 0.24, 13, 5.8, 9.5, 0, 9, true);

    private Fox() {}

    static Body body() {
        Body body = new Body(WALK, RUN);
        Limb trunk = body.limb(body.root, Side.MIDDLE)
                .joint("hips", 0, 29, -11, 14.5)
                .joint("chest", 0, 29, 0, 14.8)
                .knot(0, 32, 10, 15.5);
        Bone hips = body.bone("hips");
        body.part(
                "body",
                List.of(trunk.shape()
                        .spot(BELLY, new Ball(0, 31, 23, 10.5, 17, 12))
                        .spot(BELLY, new Ball(0, 14, 0, 9, 6, 24))));
        Bone head = body.bone("head", trunk.last(), new Vector3f(0, 44, 15));
        head(body, head);
        List<Shape> ears = new ArrayList<>();
        for (Side side : Side.BOTH) {
            ears.addAll(List.of(ear(body, head, side), tuft(body, head, side, 0), tuft(body, head, side, 1)));
        }
        body.part("ears", ears);

        Limb tail = body.limb(hips, Side.MIDDLE)
                .joint("tail1", 0, 33, -21, 5)
                .joint("tail2", 0, 38, -34, 11)
                .joint("tail3", 0, 50, -43, 13.5)
                .joint("tail4", 0, 63, -46, 9.5)
                .knot(0, 75, -53, 1.4);
        tail.sways(STRIDE, 0, 1, -0.6, 11)
                .sways(BOUNCE, 1, 0, 0, 4)
                .sways(SPEED, -1, 0, 0, 15)
                .sways(FALL, -1, 0, 0.5, 10);
        body.part("tail", List.of(tail.shape().tip(BELLY, 0.62, 0.05)));

        for (Side side : Side.BOTH) {
            double late = side == Side.LEFT ? 0 : 1;
            Limb fore = body.limb(trunk.last(), side)
                    .joint("forethigh", 7.5, 26, 11, 7)
                    .joint("foreshin", 8.5, 15.5, 8, 5.8)
                    .joint("forefoot", 8.5, 5.2, 11, 4.9);
            leg(body, "foreleg", new Body.Leg(fore, 0.5 * late, 0.08 * late));
            Limb hind = body.limb(hips, side)
                    .joint("thigh", 7.5, 26, -13, 9)
                    .joint("shin", 9, 15.5, -10, 6.4)
                    .joint("foot", 9, 5.2, -14, 4.9);
            leg(body, "leg", new Body.Leg(hind, 0.5 - 0.5 * late, 0.3 + 0.08 * late));
        }
        return body;
    }

    private static void leg(Body body, String name, Body.Leg leg) {
        Limb limb = leg.limb();
        Vector3fc ankle = limb.last().rest();
        Shape paw = new Blob(limb.last(), new Ball(ankle.x(), 4.2, ankle.z() + 1.8, 6, 4.2, 7.4)).shape();
        body.part(name + limb.side.suffix, List.of(limb.shape().tip(TRIM, 0.62, 0.04), paw.all(TRIM)));
        body.legs.add(leg);
    }

    private static void head(Body body, Bone bone) {
        Blob head = new Blob(bone, new Ball(0, 58, 20, 21.5, 19, 19))
                .with(new Ball(9.5, 50.5, 21, 13.5, 10, 12.5))
                .with(new Ball(0, 51, 36, 6, 4.8, 9));
        Face face = new Face(body, bone, head);
        face.eyes(31, 5, 13.5, 16.5);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(head.shape()
                .spot(BELLY, new Ball(13, 43, 29, 18, 11.5, 24))
                .spot(BELLY, new Ball(0, 45, 42, 9, 5, 10)));
        shapes.add(face.button(INK, 0, -12, 2.9, 2.1, 2.2));
        for (Side side : Side.BOTH) {
            shapes.add(face.line(side, 0, -15, 1, -19.5, 3.5, -21.8, 7, -22.6, 11, -22.4, 15, -21));
            shapes.add(face.patch(BELLY, 23 * side.sign, 30, 6.5, 3.6));
        }
        body.part("head", shapes);
    }

    private static Shape tuft(Body body, Bone head, Side side, int row) {
        Limb fur = body.limb(head, side)
                .knot(17, 51 - 3 * row, 21, 6)
                .knot(24, 50 - 4.5 * row, 20, 4)
                .knot(29.5 - 3 * row, 52 - 8 * row, 18, 0.9);
        return fur.flat(0, 0, 1, 1).shape().all(BELLY);
    }

    private static Shape ear(Body body, Bone head, Side side) {
        Limb ear = body.limb(head, side)
                .joint("ear1", 11, 70, 17, 8.5)
                .joint("ear2", 17, 82, 17, 8.5)
                .knot(23, 95, 17, 1.6);
        ear.flat(1, 0, 0, 0.5)
                .cupped(0.4)
                .sways(BOUNCE, 1, 0, -0.6, 6)
                .sways(SPEED, -1, 0, 0, 18)
                .sways(FALL, -1, 0, 0, 20);
        return ear.shape().lining(BELLY, 0, 0, 1, 0, 0.8).tip(TRIM, 0.76, 0);
    }
}

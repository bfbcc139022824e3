package dev.vestige.features.decal.internal;

import dev.vestige.scene.Hit;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.drawable.Drawables;
import dev.vestige.scene.drawable.SlotList;
import org.joml.Vector3fc;

/** Checks of arguments. Each returns its value or throws {@link IllegalArgumentException}, and allocates only to throw. */
public final class Checks {
    private Checks() {}

    public static IllegalArgumentException invalid(String what, Object value, String limit) {
        return new IllegalArgumentException(what + " is " + value + "; it must be " + limit);
    }

    public static float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw invalid(what, value, "finite");
        }
        return value;
    }

    public static Vector3fc finite(String what, Vector3fc value) {
        if (!value.isFinite()) {
            throw invalid(what, text(value), "finite");
        }
        return value;
    }

    /** A vector that can be normalised. */
    public static Vector3fc direction(String what, Vector3fc value) {
        float squared = value.lengthSquared();
        if (!(squared >= Float.MIN_NORMAL) || Float.isInfinite(squared)) {
            throw invalid(what, text(value), "finite and not zero");
        }
        return value;
    }

    public static float positive(String what, float value) {
        if (!(value > 0) || Float.isInfinite(value)) {
            throw invalid(what, value, "finite and more than 0");
        }
        return value;
    }

    public static float notNegative(String what, float value) {
        if (!(value >= 0) || Float.isInfinite(value)) {
            throw invalid(what, value, "finite and not negative");
        }
        return value;
    }

    /** A length of time, where infinity means never. */
    public static float duration(String what, float seconds) {
        if (!(seconds > 0)) {
            throw invalid(what, seconds, "more than 0 seconds, or infinity for never");
        }
        return seconds;
    }

    public static float between(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw invalid(what, value, "from " + least + " to " + most);
        }
        return value;
    }

    public static int between(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw invalid(what, value, "from " + least + " to " + most);
        }
        return value;
    }

    public static String name(String what, String value) {
        if (value.isBlank()) {
            throw invalid(what, "'" + value + "'", "more than white space");
        }
        return value;
    }

    /** A node that is still in this scene. */
    public static Node target(Scene scene, Node node) {
        if (node.isRemoved()) {
            throw new IllegalArgumentException("the target, " + node + ", has been removed from its scene");
        }
        if (!node.scene().equals(scene)) {
            throw new IllegalArgumentException("the target, " + node + ", is in another scene");
        }
        return node;
    }

    /** A hit on a mesh or an instance that its node still shows. It visits all of the node's instances. */
    public static Hit shown(Hit hit) {
        Drawables drawables = hit.node().scene().drawables();
        SlotList slots = new SlotList();
        drawables.slotsOf(hit.node(), slots);
        for (int i = 0; i < slots.size(); i++) {
            if (drawables.instance(slots.get(i)) == hit.instance()) {
                return hit;
            }
        }
        String what = hit.instance() < 0 ? "the mesh" : "instance " + hit.instance();
        throw new IllegalArgumentException("the target, " + what + " of " + hit.node() + ", has been removed");
    }

    private static String text(Vector3fc value) {
        return "(" + value.x() + ", " + value.y() + ", " + value.z() + ")";
    }
}

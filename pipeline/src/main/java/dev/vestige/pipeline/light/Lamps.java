package dev.vestige.pipeline.light;

import dev.vestige.scene.Node;
import dev.vestige.scene.NodeComponents;
import dev.vestige.scene.Scene;
import dev.vestige.scene.light.Light;
import dev.vestige.scene.material.Color;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A scene's lights in the world, as shaders read them. Each has three texels:
 *
 * <ol>
 *   <li>its position and 1 / reach^2; or for a directional light, the direction to it and 0;
 *   <li>what a white matt surface shows a metre from it; and for a spot, 1 / (cos inner - cos outer), or else 0;
 *   <li>the direction from which it shines, and cos outer.
 * </ol>
 */
final class Lamps {
    static final int TEXELS = 3;

    private static final int FLOATS = 4 * TEXELS;

    /** Limits in metres, which keep a reach's square and its inverse within a float. */
    private static final float SHORTEST = 1e-9f;

    private static final float LONGEST = 1e9f;

    final float[] texels;

    /** The run of lamps that the last {@link #follow} changed. */
    int changedFrom;

    int changedTo;

    private final @Nullable Light[] lights;
    private final float[] reaches;
    private final int[] layers;
    private final float[] earlier = new float[FLOATS];
    private final Matrix4f world = new Matrix4f();
    private final Vector3f back = new Vector3f();
    private int count;
    private long version;

    Lamps(int capacity) {
        texels = new float[FLOATS * capacity];
        lights = new Light[capacity];
        reaches = new float[capacity];
        layers = new int[capacity];
    }

    /** Reads the scene's lights, which must fit. */
    void follow(Scene scene) {
        NodeComponents<Light> all = scene.nodeComponents(Light.class);
        if (all.size() != count) version++;
        count = all.size();
        changedFrom = count;
        changedTo = 0;
        for (int lamp = 0; lamp < count; lamp++) {
            int at = FLOATS * lamp;
            System.arraycopy(texels, at, earlier, 0, FLOATS);
            read(lamp, all.node(lamp), all.component(lamp), scene.exposure() * scene.adaptation());
            if (!Arrays.equals(earlier, 0, FLOATS, texels, at, at + FLOATS)) {
                changedFrom = Math.min(changedFrom, lamp);
                changedTo = lamp + 1;
                // A change of colour or intensity alone, as in a flickering fire, leaves the clusters as they are.
                if (!Arrays.equals(earlier, 0, 4, texels, at, at + 4)
                        || !Arrays.equals(earlier, 7, FLOATS, texels, at + 7, at + FLOATS)) {
                    version++;
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // An equal light would only be described again.
    private void read(int lamp, Node node, Light light, float exposure) {
        int at = FLOATS * lamp;
        if (light != lights[lamp]) describe(at, light);
        lights[lamp] = light;
        node.worldMatrix(world);
        back.set(0, 0, 1);
        if (light.kind() != Light.Kind.POINT) world.transformDirection(back).normalize();
        float reach = light.reach(exposure);
        // A node that is scaled to nothing points nowhere.
        boolean shines = node.isVisible() && reach > SHORTEST && back.isFinite() && world.isFinite();
        int shownOn = shines ? node.layers() : 0;
        if (shownOn != layers[lamp]) version++;
        layers[lamp] = shownOn;
        if (!shines) return;
        if (light.kind() == Light.Kind.DIRECTIONAL) {
            reaches[lamp] = reach;
            set(at, back.x, back.y, back.z, 0);
        } else {
            reaches[lamp] = Math.min(reach, LONGEST);
            set(at, world.m30(), world.m31(), world.m32(), 1 / (reaches[lamp] * reaches[lamp]));
        }
        set(at + 8, back.x, back.y, back.z, texels[at + 11]);
    }

    private void describe(int at, Light light) {
        Color color = light.color();
        float shown = light.intensity() / (float) Math.PI;
        boolean spot = light.kind() == Light.Kind.SPOT;
        double outer = spot ? Math.cos(light.outerAngle()) : -1;
        double steepness = spot ? 1 / Math.max(Math.cos(light.innerAngle()) - outer, 1e-6) : 0;
        set(at + 4, color.r() * shown, color.g() * shown, color.b() * shown, (float) steepness);
        texels[at + 11] = (float) outer;
    }

    private void set(int at, float x, float y, float z, float w) {
        texels[at] = x;
        texels[at + 1] = y;
        texels[at + 2] = z;
        texels[at + 3] = w;
    }

    int capacity() {
        return layers.length;
    }

    int count() {
        return count;
    }

    /** A number that rises whenever the space that some lamp lights has changed. */
    long version() {
        return version;
    }

    boolean shinesOn(int lamp, int viewLayers) {
        return (layers[lamp] & viewLayers) != 0;
    }

    /** Infinite for a directional light. */
    float reach(int lamp) {
        return reaches[lamp];
    }

    /** The cosine of the widest angle from its axis at which it shines. */
    float outerCosine(int lamp) {
        return texels[FLOATS * lamp + 11];
    }

    Vector3f position(int lamp, Vector3f dest) {
        return dest.set(texels[FLOATS * lamp], texels[FLOATS * lamp + 1], texels[FLOATS * lamp + 2]);
    }

    Vector3f axis(int lamp, Vector3f dest) {
        return dest.set(-texels[FLOATS * lamp + 8], -texels[FLOATS * lamp + 9], -texels[FLOATS * lamp + 10]);
    }
}

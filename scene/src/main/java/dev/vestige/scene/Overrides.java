package dev.vestige.scene;

import static dev.vestige.scene.internal.IdPool.NONE;

import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Parameter;
import dev.vestige.scene.material.ParameterType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A node's own values for its materials' {@link Material#parameters() parameters}, built-in ones included. Nodes that
 * differ only in these are still drawn together.
 *
 * <p>They apply to what the node itself shows. Those of an {@link Actor} are set on every node of its model, but not on
 * nodes attached to it. A value stays when the material changes, and counts in any that has that name and type.
 *
 * <p>Only the first value for each name allocates. A name that none of the materials has, a value of the wrong type or
 * one out of range gets an {@link IllegalArgumentException} that says what is valid, and changes nothing.
 */
public final class Overrides {
    private final Node node;
    private final Slots slots;

    /** The nodes that a call reaches: this one, and an actor's own. */
    private final List<Node> targets;

    private final List<Entry> entries = new ArrayList<>(1);
    private double[] given = new double[4];

    /** A cleared entry is kept, so that setting it again allocates nothing. */
    private static final class Entry {
        final String name;
        final ParameterType type;
        final float[] value;
        boolean isSet;

        Entry(Parameter parameter) {
            name = parameter.name();
            type = parameter.type();
            value = new float[parameter.floats()];
        }

        boolean suits(Parameter parameter) {
            return name.equals(parameter.name()) && type == parameter.type();
        }
    }

    Overrides(Node node) {
        this.node = node;
        slots = node.scene().slots;
        targets = new ArrayList<>(List.of(node));
        if (node instanceof Actor actor) {
            for (int i = 0; i < actor.model().nodes().size(); i++) {
                if (slots.first(actor.node(i).id()) != NONE) targets.add(actor.node(i));
            }
        }
    }

    /** Overrides a {@code float}. */
    public Overrides set(String name, float value) {
        return set(name, ParameterType.FLOAT, value, 0, 0, 0);
    }

    /** Overrides an {@code int} or a {@code float}. */
    public Overrides set(String name, int value) {
        return set(name, ParameterType.INT, value, 0, 0, 0);
    }

    /** Overrides a {@code bool}. */
    public Overrides set(String name, boolean value) {
        return set(name, ParameterType.BOOL, value ? 1 : 0, 0, 0, 0);
    }

    /** Overrides a {@code vec2}. */
    public Overrides set(String name, float x, float y) {
        return set(name, ParameterType.VEC2, x, y, 0, 0);
    }

    /** Overrides a {@code vec2}. */
    public Overrides set(String name, Vector2fc value) {
        return set(name, value.x(), value.y());
    }

    /** Overrides a {@code vec3}, or a colour with an alpha of 1. */
    public Overrides set(String name, float x, float y, float z) {
        return set(name, ParameterType.VEC3, x, y, z, 0);
    }

    /** Overrides a {@code vec3}, or a colour with an alpha of 1. */
    public Overrides set(String name, Vector3fc value) {
        return set(name, value.x(), value.y(), value.z());
    }

    /** Overrides a {@code vec4} or a colour. */
    public Overrides set(String name, float x, float y, float z, float w) {
        return set(name, ParameterType.VEC4, x, y, z, w);
    }

    /** Overrides a {@code vec4} or a colour. */
    public Overrides set(String name, Vector4fc value) {
        return set(name, value.x(), value.y(), value.z(), value.w());
    }

    /** Overrides a colour. */
    public Overrides set(String name, Color value) {
        return set(name, ParameterType.COLOR, value.r(), value.g(), value.b(), value.a());
    }

    /** Overrides a {@code mat4}. */
    public Overrides set(String name, Matrix4fc value) {
        if (given.length < 16) given = new double[16];
        for (int i = 0; i < 16; i++) given[i] = value.get(i / 4, i % 4);
        return setGiven(name, ParameterType.MAT4);
    }

    private Overrides set(String name, ParameterType type, double x, double y, double z, double w) {
        given[0] = x;
        given[1] = y;
        given[2] = z;
        given[3] = w;
        return setGiven(name, type);
    }

    private Overrides setGiven(String name, ParameterType type) {
        check(name, type);
        for (int i = 0; i < targets.size(); i++) {
            Node target = targets.get(i);
            for (int slot = slots.first(target.id()); slot != NONE; slot = slots.next(slot)) {
                Parameter parameter = slots.material(slot).parameter(name);
                if (parameter == null) continue;
                Entry entry = target.overrides().entry(parameter);
                parameter.encode(type, given, entry.value, 0);
                entry.isSet = true;
                slots.revalue(slot);
            }
        }
        return this;
    }

    /** Returns a parameter to its material's value. */
    public Overrides clear(String name) {
        check(Objects.requireNonNull(name, "name"), null);
        return clearNamed(name);
    }

    /** Returns every parameter to its material's value. */
    public Overrides clear() {
        return clearNamed(null);
    }

    private Overrides clearNamed(@Nullable String name) {
        for (int i = 0; i < targets.size(); i++) {
            Node target = targets.get(i);
            int id = target.id();
            if (target.overrides == null || !target.overrides.unset(name)) continue;
            for (int slot = slots.first(id); slot != NONE; slot = slots.next(slot)) slots.revalue(slot);
        }
        return this;
    }

    private boolean unset(@Nullable String name) {
        boolean changed = false;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (name != null && !name.equals(entry.name)) continue;
            changed |= entry.isSet;
            entry.isSet = false;
        }
        return changed;
    }

    /** Checks a name and, if there is a type, the given value against every material that has the name. */
    private void check(String name, @Nullable ParameterType type) {
        boolean found = false;
        for (int i = 0; i < targets.size(); i++) {
            for (int slot = slots.first(targets.get(i).id()); slot != NONE; slot = slots.next(slot)) {
                Parameter parameter = slots.material(slot).parameter(name);
                found |= parameter != null;
                if (parameter != null && type != null) parameter.check(type, given);
            }
        }
        if (!found) throw unknown(name);
    }

    private IllegalArgumentException unknown(String name) {
        Set<String> known = new LinkedHashSet<>();
        for (Node target : targets) {
            for (Part part : target.parts()) {
                for (Parameter parameter : part.material().parameters()) known.add(parameter.toString());
            }
        }
        return new IllegalArgumentException(node + " has no parameter '" + name + "'; "
                + (known.isEmpty() ? "it shows no mesh, and so has none" : "its parameters are " + known));
    }

    private Entry entry(Parameter parameter) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).suits(parameter)) return entries.get(i);
        }
        Entry entry = new Entry(parameter);
        entries.add(entry);
        return entry;
    }

    /** Returns whether a value has ever been set on this very node. */
    boolean isUsed() {
        return !entries.isEmpty();
    }

    /** Writes the values that are set, and that suit a material, over its own. */
    void apply(Material material, float[] values) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Parameter parameter = entry.isSet ? material.parameter(entry.name) : null;
            if (parameter != null && entry.suits(parameter)) {
                System.arraycopy(entry.value, 0, values, parameter.offset(), entry.value.length);
            }
        }
    }
}

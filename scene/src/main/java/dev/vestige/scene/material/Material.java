package dev.vestige.scene.material;

import dev.vestige.scene.internal.Require;
import java.util.EnumMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a surface looks. Immutable: each {@code with} method returns a changed copy, or throws {@link
 * IllegalArgumentException} for a value out of range. Two materials are equal only if they are the same object, so
 * share one between the nodes that should be drawn together.
 */
public final class Material {
    /** Never changed once a constructor has it; the final field publishes it safely to other threads. */
    private final Values values;

    private Material(Values values) {
        this.values = values;
    }

    /** Returns a physically based material: a half-rough dielectric until changed. */
    public static Material pbr(Color baseColor) {
        return of(Shading.PBR, baseColor);
    }

    /** Returns a matt material, which is cheaper to draw. */
    public static Material lambert(Color baseColor) {
        return of(Shading.LAMBERT, baseColor);
    }

    /** Returns a material that ignores light. */
    public static Material unlit(Color baseColor) {
        return of(Shading.UNLIT, baseColor);
    }

    private static Material of(Shading shading, Color baseColor) {
        return new Material(new Values()).withShading(shading).withBaseColor(baseColor);
    }

    /** Returns the name, which is empty unless one was given. */
    public String name() {
        return values.name;
    }

    /** Returns a copy with another name. */
    public Material withName(String value) {
        Values copy = values.copy();
        copy.name = Objects.requireNonNull(value, "name");
        return new Material(copy);
    }

    /** Returns how the surface answers to light. */
    public Shading shading() {
        return values.shading;
    }

    /** Returns a copy with another kind of shading. */
    public Material withShading(Shading value) {
        Values copy = values.copy();
        copy.shading = Objects.requireNonNull(value, "shading");
        return new Material(copy);
    }

    /** Returns the colour and alpha, which the base colour map and vertex colours multiply. */
    public Color baseColor() {
        return values.baseColor;
    }

    /** Returns a copy with another base colour; its alpha counts only with an {@link AlphaMode} other than opaque. */
    public Material withBaseColor(Color value) {
        Values copy = values.copy();
        copy.baseColor = Objects.requireNonNull(value, "baseColor");
        return new Material(copy);
    }

    /** Returns how metallic the surface is; 0 by default. */
    public float metallic() {
        return values.metallic;
    }

    /** Returns a copy with another metalness, from 0 to 1. */
    public Material withMetallic(float value) {
        Values copy = values.copy();
        copy.metallic = Require.fraction("metallic", value);
        return new Material(copy);
    }

    /** Returns the perceptual roughness; 0.5 by default. */
    public float roughness() {
        return values.roughness;
    }

    /** Returns a copy with another roughness, from 0 (a mirror) to 1. */
    public Material withRoughness(float value) {
        Values copy = values.copy();
        copy.roughness = Require.fraction("roughness", value);
        return new Material(copy);
    }

    /** Returns the light that the surface gives off; black by default. */
    public Color emissive() {
        return values.emissive;
    }

    /** Returns a copy with another emissive colour, which may be brighter than white; its alpha is ignored. */
    public Material withEmissive(Color value) {
        Values copy = values.copy();
        copy.emissive = Objects.requireNonNull(value, "emissive");
        return new Material(copy);
    }

    /** Returns the factor on the normal map's X and Y; 1 by default. */
    public float normalScale() {
        return values.normalScale;
    }

    /** Returns a copy with another normal scale. */
    public Material withNormalScale(float value) {
        Values copy = values.copy();
        copy.normalScale = Require.finite("normalScale", value);
        return new Material(copy);
    }

    /** Returns how much of the occlusion map applies; 1 by default. */
    public float occlusionStrength() {
        return values.occlusionStrength;
    }

    /** Returns a copy with another occlusion strength, from 0 to 1. */
    public Material withOcclusionStrength(float value) {
        Values copy = values.copy();
        copy.occlusionStrength = Require.fraction("occlusionStrength", value);
        return new Material(copy);
    }

    /** Returns what alpha means; opaque by default. */
    public AlphaMode alphaMode() {
        return values.alphaMode;
    }

    /** Returns a copy with another meaning for alpha. */
    public Material withAlphaMode(AlphaMode value) {
        Values copy = values.copy();
        copy.alphaMode = Objects.requireNonNull(value, "alphaMode");
        return new Material(copy);
    }

    /** Returns the least alpha that a masked surface draws; 0.5 by default. */
    public float alphaCutoff() {
        return values.alphaCutoff;
    }

    /** Returns a copy with another alpha cut-off, 0 or more. */
    public Material withAlphaCutoff(float value) {
        Values copy = values.copy();
        copy.alphaCutoff = Require.notNegative("alphaCutoff", value);
        return new Material(copy);
    }

    /** Returns which sides are drawn; the front by default. */
    public Sides sides() {
        return values.sides;
    }

    /** Returns a copy with other sides drawn. */
    public Material withSides(Sides value) {
        Values copy = values.copy();
        copy.sides = Objects.requireNonNull(value, "sides");
        return new Material(copy);
    }

    /** Returns the map in a slot, or null if there is none. */
    public @Nullable TextureMap map(MapSlot slot) {
        return values.maps.get(slot);
    }

    /** Returns a copy with a map in a slot, or with none there for null. */
    public Material withMap(MapSlot slot, @Nullable TextureMap map) {
        Values copy = values.copy();
        if (map == null) {
            copy.maps.remove(slot);
        } else {
            copy.maps.put(slot, map);
        }
        return new Material(copy);
    }

    @Override
    public String toString() {
        return "Material '" + values.name + "' (" + values.shading + ", " + values.alphaMode + ")";
    }

    private static final class Values {
        String name = "";
        Shading shading = Shading.PBR;
        Color baseColor = Color.WHITE;
        float metallic;
        float roughness = 0.5f;
        Color emissive = Color.BLACK;
        float normalScale = 1;
        float occlusionStrength = 1;
        AlphaMode alphaMode = AlphaMode.OPAQUE;
        float alphaCutoff = 0.5f;
        Sides sides = Sides.FRONT;
        final EnumMap<MapSlot, TextureMap> maps = new EnumMap<>(MapSlot.class);

        Values copy() {
            Values copy = new Values();
            copy.name = name;
            copy.shading = shading;
            copy.baseColor = baseColor;
            copy.metallic = metallic;
            copy.roughness = roughness;
            copy.emissive = emissive;
            copy.normalScale = normalScale;
            copy.occlusionStrength = occlusionStrength;
            copy.alphaMode = alphaMode;
            copy.alphaCutoff = alphaCutoff;
            copy.sides = sides;
            copy.maps.putAll(maps);
            return copy;
        }
    }
}

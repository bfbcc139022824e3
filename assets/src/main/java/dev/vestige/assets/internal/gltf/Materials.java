package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.material.Sides;
import org.jspecify.annotations.Nullable;

/** Reads the materials that primitives name, each once. The default material is an absent entry after the last. */
final class Materials {
    private final Json materials;
    private final Textures textures;
    private final Warnings warnings;
    private final @Nullable Maps[] maps;
    private final @Nullable Material[] read;

    Materials(Json root, Textures textures, Warnings warnings) {
        this.materials = root.get("materials");
        this.textures = textures;
        this.warnings = warnings;
        this.maps = new Maps[materials.size() + 1];
        this.read = new Material[maps.length];
    }

    Maps mapsOf(Json primitive) {
        Json entry = entry(primitive);
        Maps found = maps[entry.index()];
        if (found == null) {
            found = new Maps(entry, textures, warnings);
            maps[entry.index()] = found;
        }
        return found;
    }

    Material of(Json primitive) {
        Json entry = entry(primitive);
        Material material = read[entry.index()];
        if (material == null) {
            material = mapsOf(primitive).applyTo(factors(entry));
            read[entry.index()] = material;
        }
        return material;
    }

    private Json entry(Json primitive) {
        Json reference = primitive.get("material");
        return reference.isPresent() ? reference.in(materials) : materials.get(materials.size());
    }

    private static Material factors(Json material) {
        Json pbr = material.get("pbrMetallicRoughness");
        Json base = pbr.get("baseColorFactor");
        Json strength = material.extension(Compatibility.EMISSIVE_STRENGTH).get("emissiveStrength");
        try {
            return Material.pbr(
                            rgb(base.numbers(1, 1, 1, 1)).withAlpha(base.get(3).fraction(1)))
                    .withName(material.get("name").text(""))
                    .withExtras(Json.extras(material))
                    .withShading(material.extension(Compatibility.UNLIT).isPresent() ? Shading.UNLIT : Shading.PBR)
                    .withMetallic(pbr.get("metallicFactor").fraction(1))
                    .withRoughness(pbr.get("roughnessFactor").fraction(1))
                    .withEmissive(
                            rgb(material.get("emissiveFactor").numbers(0, 0, 0)).times(Math.max(strength.number(1), 0)))
                    .withNormalScale(
                            Maps.info(material, MapSlot.NORMAL).get("scale").number(1))
                    .withOcclusionStrength(Maps.info(material, MapSlot.OCCLUSION)
                            .get("strength")
                            .fraction(1))
                    .withAlphaMode(alphaMode(material.get("alphaMode")))
                    .withAlphaCutoff(Math.max(material.get("alphaCutoff").number(0.5f), 0))
                    .withSides(material.get("doubleSided").isTrue() ? Sides.BOTH : Sides.FRONT);
        } catch (IllegalArgumentException e) {
            throw material.refused(e);
        }
    }

    private static Color rgb(float[] factor) {
        return Color.rgb(Math.max(factor[0], 0), Math.max(factor[1], 0), Math.max(factor[2], 0));
    }

    private static AlphaMode alphaMode(Json name) {
        return switch (name.text("OPAQUE")) {
            case "OPAQUE" -> AlphaMode.OPAQUE;
            case "MASK" -> AlphaMode.MASK;
            case "BLEND" -> AlphaMode.BLEND;
            default -> throw name.expected("OPAQUE, MASK or BLEND");
        };
    }
}

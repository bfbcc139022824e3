package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Attribute;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The textures of one material, and which of a primitive's sets of coordinates become a mesh's two for them. */
final class Maps {
    private final Textures textures;
    private final Map<MapSlot, Json> uses = new EnumMap<>(MapSlot.class);
    private final int[] texCoords = {0, 1};

    Maps(Json material, Textures textures, Warnings warnings) {
        this.textures = textures;
        boolean unlit = material.extension(Compatibility.UNLIT).isPresent();
        List<Integer> needed = new ArrayList<>();
        for (MapSlot slot : MapSlot.values()) {
            Json info = info(material, slot);
            if (!info.isPresent() || (unlit && slot != MapSlot.BASE_COLOR)) continue;
            int texCoord = Textures.texCoord(info);
            if (!textures.hasImage(info)) {
                warnings.add(info, "a texture with no PNG, JPEG or KTX2 source is left out");
            } else if (!needed.contains(texCoord) && needed.size() == texCoords.length) {
                warnings.add(info, "a texture on a material's third set of coordinates is left out");
            } else {
                if (!needed.contains(texCoord)) needed.add(texCoord);
                uses.put(slot, info);
            }
        }
        // Sets 0 and 1 keep their places; a higher one takes a place that this material does not need.
        for (int texCoord : needed) {
            if (texCoord > 1) texCoords[needed.contains(texCoords[0]) ? 1 : 0] = texCoord;
        }
    }

    static Json info(Json material, MapSlot slot) {
        return switch (slot) {
            case BASE_COLOR -> material.get("pbrMetallicRoughness").get("baseColorTexture");
            case METALLIC_ROUGHNESS -> material.get("pbrMetallicRoughness").get("metallicRoughnessTexture");
            case NORMAL -> material.get("normalTexture");
            case OCCLUSION -> material.get("occlusionTexture");
            case EMISSIVE -> material.get("emissiveTexture");
        };
    }

    /** The name in the file of a mesh's first or second set of coordinates. */
    String semantic(int uvSet) {
        return "TEXCOORD_" + texCoords[uvSet];
    }

    /** The coordinates that tangents must follow, or null if there is no normal map. */
    @Nullable
    Attribute normalMapUvs() {
        Json info = uses.get(MapSlot.NORMAL);
        if (info == null) return null;
        return uvSet(info) == 0 ? Attribute.UV0 : Attribute.UV1;
    }

    void requestImages() {
        for (Json info : uses.values()) textures.requestImage(info);
    }

    Material applyTo(Material plain) {
        Material material = plain;
        for (Map.Entry<MapSlot, Json> use : uses.entrySet()) {
            material = material.withMap(use.getKey(), textures.map(use.getValue(), uvSet(use.getValue())));
        }
        return material;
    }

    private int uvSet(Json info) {
        return Textures.texCoord(info) == texCoords[0] ? 0 : 1;
    }
}

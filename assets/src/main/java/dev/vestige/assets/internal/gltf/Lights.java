package dev.vestige.assets.internal.gltf;

import dev.vestige.scene.light.Light;
import dev.vestige.scene.material.Color;

/** Reads {@code KHR_lights_punctual}. */
final class Lights {
    private Lights() {}

    /** Reads the light that a node's extension names. */
    static Light read(Json reference, Json root) {
        Json light = reference.in(root.extension(Compatibility.LIGHTS).get("lights"));
        float[] rgb = light.get("color").numbers(1, 1, 1);
        float intensity = light.get("intensity").number(1);
        // The specification forbids a range of 0, but exporters write it for none.
        float range = light.get("range").number(0);
        Json type = light.get("type");
        try {
            Color color = Color.rgb(rgb[0], rgb[1], rgb[2]);
            Light unbounded =
                    switch (type.text()) {
                        case "point" -> Light.point(color, intensity);
                        case "spot" -> spot(light.get("spot"), color, intensity);
                        case "directional" -> Light.directional(color, intensity);
                        default -> throw type.expected("point, spot or directional");
                    };
            return range == 0 ? unbounded : unbounded.withRange(range);
        } catch (IllegalArgumentException e) {
            throw light.refused(e);
        }
    }

    /** An angle that an exporter left too wide, as rounding pi / 2 upwards does, is brought back. */
    private static Light spot(Json cone, Color color, float intensity) {
        float outer = Math.min(cone.get("outerConeAngle").number((float) (Math.PI / 4)), (float) (Math.PI / 2));
        return Light.spot(color, intensity, Math.min(cone.get("innerConeAngle").number(0), outer), outer);
    }
}

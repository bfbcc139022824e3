package dev.vestige.samples.creatures;

import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.samples.play.Shaders;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.Toon;

/**
 * A creature's colours, each as 0xRRGGBB in sRGB. Creatures of one species are drawn together whatever their coats.
 *
 * @param fur most of the body
 * @param belly the belly, the muzzle and the tip of the tail
 * @param trim socks, scarf or wings
 * @param iris the eyes
 */
public record Coat(int fur, int belly, int trim, int iris) {
    static final Material FUR = material("fur", "fur", "belly", "trim")
            .withParameter(Toon.RIM_WIDTH, 0.28f)
            .withParameter(Toon.SOFTNESS, 0.2f);
    static final Material EYE = material("eye", "iris").withParameter(Toon.RIM_WIDTH, 0f);

    private static Material material(String name, String... colors) {
        ShaderSource source = Shaders.beside(Coat.class, name + ".glsl");
        MaterialShader shader =
                Toon.SHADER.withSurface(source.name(), source.text()).withAttribute("paint");
        for (String color : colors) shader = shader.withParameter(color, Color.WHITE);
        return Material.lambert(Color.WHITE).withName(name).withShader(shader);
    }

    /** Gives one of the two materials these colours. */
    Material dye(Material material) {
        return material.equals(EYE)
                ? material.withParameter("iris", Color.srgb(iris))
                : material.withParameter("fur", Color.srgb(fur))
                        .withParameter("belly", Color.srgb(belly))
                        .withParameter("trim", Color.srgb(trim));
    }
}

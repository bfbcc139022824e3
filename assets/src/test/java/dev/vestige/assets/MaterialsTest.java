package dev.vestige.assets;

import static dev.vestige.assets.Document.array;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.Part;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.material.Sides;
import dev.vestige.scene.material.TextureMap;
import dev.vestige.scene.material.UvTransform;
import dev.vestige.scene.mesh.Attribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialsTest {
    private final Document document = Document.withTriangle();

    private Material read(String material, Object... arguments) {
        document.add("materials", material, arguments);
        return document.show("'attributes': {'POSITION': 0}, 'material': 0")
                .part()
                .material();
    }

    @Test
    void theDefaultMaterialIsWhiteRoughMetal() {
        Material material =
                document.show("'attributes': {'POSITION': 0}").part().material();
        assertThat(material)
                .extracting(
                        Material::shading,
                        Material::baseColor,
                        Material::metallic,
                        Material::roughness,
                        Material::alphaMode,
                        Material::sides)
                .containsExactly(Shading.PBR, Color.WHITE, 1f, 1f, AlphaMode.OPAQUE, Sides.FRONT);
    }

    @Test
    void everyFactorIsReadAndOnesOutOfRangeAreBroughtBack() {
        Material material = read("""
                {'name': 'paint', 'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true,
                 'pbrMetallicRoughness': {'baseColorFactor': [0.5, -1, 1, 1.5], 'metallicFactor': 0.75, 'roughnessFactor': 1.01},
                 'emissiveFactor': [1, 0.5, 0], 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}},
                 'normalTexture': {'index': %d, 'scale': -2}, 'occlusionTexture': {'index': 0, 'strength': 0.5}}
                """, document.texture());
        assertThat(material)
                .extracting(
                        Material::name,
                        Material::alphaMode,
                        Material::alphaCutoff,
                        Material::sides,
                        Material::baseColor)
                .containsExactly("paint", AlphaMode.MASK, 0.25f, Sides.BOTH, Color.rgb(0.5f, 0, 1));
        assertThat(material)
                .extracting(
                        Material::metallic,
                        Material::roughness,
                        Material::emissive,
                        Material::normalScale,
                        Material::occlusionStrength)
                .containsExactly(0.75f, 1f, Color.rgb(4, 2, 0), -2f, 0.5f);
        assertThat(material.map(MapSlot.NORMAL).image())
                .isSameAs(material.map(MapSlot.OCCLUSION).image());
        assertThat(material.map(MapSlot.NORMAL).sampling()).isEqualTo(Sampling.DEFAULT);
    }

    @Test
    void imagesThatNothingShowsAreNotRead() {
        document.add("textures", "{'source': %d}", document.add("images", "{'uri': 'absent.png'}"));
        Material material = read("{'extensions': {'KHR_materials_unlit': {}}, 'normalTexture': {'index': 0}}");
        assertThat(material.shading()).isEqualTo(Shading.UNLIT);
        assertThat(material.map(MapSlot.NORMAL)).isNull();
    }

    @Test
    void aTextureThatOnlyAnOptionalExtensionSuppliesIsLeftOut() {
        document.add("textures", "{'extensions': {'EXT_texture_webp': {'source': 0}}}");
        assertThat(read("{'emissiveTexture': {'index': 0}}").map(MapSlot.EMISSIVE))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "9728, NEAREST, NONE", "9729, LINEAR, NONE", "9984, NEAREST, NEAREST",
        "9985, LINEAR, NEAREST", "9986, NEAREST, LINEAR", "9987, LINEAR, LINEAR"
    })
    void samplersAreRead(int code, Sampling.Filter min, Sampling.MipFilter mip) {
        document.texture();
        document.add("samplers", "{'magFilter': 9728, 'minFilter': %d, 'wrapS': 33071, 'wrapT': 33648}", code);
        document.add("textures", "{'source': 0, 'sampler': 0}");
        assertThat(read("{'emissiveTexture': {'index': 1}}")
                        .map(MapSlot.EMISSIVE)
                        .sampling())
                .isEqualTo(new Sampling(
                        Sampling.Filter.NEAREST,
                        min,
                        mip,
                        Sampling.Wrap.CLAMP_TO_EDGE,
                        Sampling.Wrap.MIRRORED_REPEAT,
                        1));
    }

    @Test
    void aTextureTransformMayChooseOtherCoordinates() {
        TextureMap map = read("""
                {'pbrMetallicRoughness': {'metallicRoughnessTexture': {'index': %d, 'extensions':
                  {'KHR_texture_transform': {'offset': [1, 2], 'rotation': 3, 'scale': [4, 5], 'texCoord': 1}}}}}
                """, document.texture()).map(MapSlot.METALLIC_ROUGHNESS);
        assertThat(map.transform()).isEqualTo(new UvTransform(1, 2, 3, 4, 5));
        assertThat(map.uvSet()).isEqualTo(1);
        assertThat(map.image().pixel(0, 0)).isEqualTo(0xFF0000FF);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "2, 0", "0, 3", "3, 1", "2, 3", "3, 3"})
    void anyTwoSetsOfCoordinatesReachTheirMaps(int forNormal, int forOcclusion) {
        StringBuilder sets = new StringBuilder();
        for (int n = 0; n < 4; n++) sets.append(", 'TEXCOORD_" + n + "': " + document.floats("VEC2", n, n, n, n, n, n));
        document.add(
                "materials",
                "{'normalTexture': {'index': %d, 'texCoord': %d}, 'occlusionTexture': {'index': 0, 'texCoord': %d}}",
                document.texture(),
                forNormal,
                forOcclusion);
        Part part = document.show("'attributes': {'POSITION': 0%s}, 'material': 0", sets)
                .part();
        assertThat(coordinates(part, MapSlot.NORMAL)).containsOnly(forNormal);
        assertThat(coordinates(part, MapSlot.OCCLUSION)).containsOnly(forOcclusion);
    }

    private static float[] coordinates(Part part, MapSlot slot) {
        return array(part.mesh().attribute(part.material().map(slot).uvSet() == 0 ? Attribute.UV0 : Attribute.UV1));
    }
}

package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.NativeLibrary;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.material.Sampling.Filter;
import dev.vestige.scene.material.Sampling.MipFilter;
import dev.vestige.scene.material.Sampling.Wrap;
import dev.vestige.scene.material.TextureMap;
import dev.vestige.scene.material.UvTransform;

/** Reads a material's uses of textures (each a {@code textureInfo}), with their samplers and transforms. */
final class Textures {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int NEAREST_MIPMAP_NEAREST = 9984;
    private static final int LINEAR_MIPMAP_NEAREST = 9985;
    private static final int NEAREST_MIPMAP_LINEAR = 9986;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Json textures;
    private final Json samplers;
    private final Pictures pictures;

    Textures(Json root, Pictures pictures) {
        this.textures = root.get("textures");
        this.samplers = root.get("samplers");
        this.pictures = pictures;
    }

    /** A texture has no image when only an unknown extension gives it one. */
    boolean hasImage(Json info) {
        return source(texture(info)).isPresent();
    }

    /** The Basis image, unless it cannot be read and there is a plain one. */
    private static Json source(Json texture) {
        Json plain = texture.get("source");
        Json basis = texture.extension(Compatibility.BASIS).get("source");
        return basis.isPresent() && (!plain.isPresent() || NativeLibrary.KTX.loads()) ? basis : plain;
    }

    void requestImage(Json info) {
        pictures.request(source(texture(info)));
    }

    /** The n of the {@code TEXCOORD_n} that a use samples at. */
    static int texCoord(Json info) {
        int plain = info.get("texCoord").integer(0);
        return info.extension(Compatibility.TEXTURE_TRANSFORM).get("texCoord").integer(plain);
    }

    TextureMap map(Json info, int uvSet) {
        Json texture = texture(info);
        Json sampler = texture.get("sampler");
        Sampling sampling = sampler.isPresent() ? sampling(sampler.in(samplers)) : Sampling.DEFAULT;
        UvTransform transform = transform(info.extension(Compatibility.TEXTURE_TRANSFORM));
        return new TextureMap(pictures.get(source(texture)), sampling, uvSet, transform);
    }

    private Json texture(Json info) {
        return info.get("index").in(textures);
    }

    private static UvTransform transform(Json extension) {
        float[] offset = extension.get("offset").numbers(0, 0);
        float[] scale = extension.get("scale").numbers(1, 1);
        return new UvTransform(offset[0], offset[1], extension.get("rotation").number(0), scale[0], scale[1]);
    }

    private static Sampling sampling(Json sampler) {
        Json min = sampler.get("minFilter");
        int code = min.integer(LINEAR_MIPMAP_LINEAR);
        MipFilter mip =
                switch (code) {
                    case NEAREST, LINEAR -> MipFilter.NONE;
                    case NEAREST_MIPMAP_NEAREST, LINEAR_MIPMAP_NEAREST -> MipFilter.NEAREST;
                    case NEAREST_MIPMAP_LINEAR, LINEAR_MIPMAP_LINEAR -> MipFilter.LINEAR;
                    default -> throw min.expected("9728, 9729, or from 9984 to 9987");
                };
        return Sampling.DEFAULT
                .withFilters(filter(sampler.get("magFilter").integer(LINEAR)), filter(code), mip)
                .withWrap(wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")));
    }

    /** Some exporters give a minification filter for magnification too. */
    private static Filter filter(int code) {
        boolean nearest = code == NEAREST || code == NEAREST_MIPMAP_NEAREST || code == NEAREST_MIPMAP_LINEAR;
        return nearest ? Filter.NEAREST : Filter.LINEAR;
    }

    private static Wrap wrap(Json code) {
        return switch (code.integer(REPEAT)) {
            case REPEAT -> Wrap.REPEAT;
            case CLAMP_TO_EDGE -> Wrap.CLAMP_TO_EDGE;
            case MIRRORED_REPEAT -> Wrap.MIRRORED_REPEAT;
            default -> throw code.expected("10497, 33071 or 33648");
        };
    }
}

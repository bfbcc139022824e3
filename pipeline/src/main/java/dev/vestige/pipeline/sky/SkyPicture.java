package dev.vestige.pipeline.sky;

import dev.vestige.pipeline.feature.Halves;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.SamplerDescriptor.Filter;
import dev.vestige.rhi.resource.SamplerDescriptor.MipFilter;
import dev.vestige.rhi.resource.SamplerDescriptor.Wrap;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.scene.light.Panorama;
import dev.vestige.scene.material.Image;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A sky's picture on the device. */
final class SkyPicture implements AutoCloseable {
    final Skybox.Source source;
    final boolean hasFaces;
    final BindGroup group;
    final float texelsPerRadian;

    private final Texture texture;
    private final Sampler sampler;
    private final Set<Resource> uses = new HashSet<>();

    private SkyPicture(
            Device device, Skybox.Source source, Format format, int width, int height, List<ByteBuffer> layers) {
        this.source = source;
        hasFaces = layers.size() > 1;
        texelsPerRadian = hasFaces ? width / 2f : (float) (height / Math.PI);
        TextureDescriptor descriptor = TextureDescriptor.of("skybox", format, width, height, TextureUsage.SAMPLED)
                .withShape(hasFaces ? TextureShape.CUBE : TextureShape.FLAT, layers.size());
        boolean levels = device.capabilities().supports(format, FormatSupport.RENDER);
        texture = device.createTexture(levels ? descriptor.withAllMipLevels() : descriptor);
        for (int layer = 0; layer < layers.size(); layer++) {
            device.commands().writeTexture(texture, TextureRegion.of(texture, 0, layer), layers.get(layer));
        }
        if (levels) {
            device.commands().generateMipmaps(texture);
        }
        sampler = device.createSampler(SamplerDescriptor.nearest("skybox")
                .withFilters(Filter.LINEAR, Filter.LINEAR, MipFilter.NEAREST)
                .withWrap(hasFaces ? Wrap.CLAMP : Wrap.REPEAT, Wrap.CLAMP, Wrap.CLAMP));
        group = device.createBindGroup(BindGroupDescriptor.of("skybox", Binding.sampled(texture, sampler)));
    }

    /** Uploads any source but a gradient. */
    static SkyPicture upload(Device device, Skybox.Source source) {
        if (source instanceof Skybox.Radiance radiance) {
            int most = device.capabilities().limit(Limit.TEXTURE_SIZE);
            Panorama light = radiance.panorama().reducedTo(most, most / 2);
            ByteBuffer texels = Halves.texels(light.width() * light.height());
            for (FloatBuffer rgb = light.pixels(); rgb.hasRemaining(); ) {
                Halves.put(texels, rgb.get(), rgb.get(), rgb.get());
            }
            return new SkyPicture(
                    device, source, Format.RGBA16F, light.width(), light.height(), List.of(texels.flip()));
        }
        List<Image> images = ((Skybox.Pictures) source).images();
        List<ByteBuffer> layers = new ArrayList<>();
        for (Image image : images) {
            layers.add(image.pixels());
        }
        Image first = images.get(0);
        return new SkyPicture(device, source, Format.RGBA8_SRGB, first.width(), first.height(), layers);
    }

    /** Notes a use, which lasts until the result is closed. */
    Resource use() {
        Resource use = new Resource() {
            @Override
            public String label() {
                return texture.label();
            }

            @Override
            public void close() {
                uses.remove(this);
            }
        };
        uses.add(use);
        return use;
    }

    boolean isUsed() {
        return !uses.isEmpty();
    }

    @Override
    public void close() {
        group.close();
        sampler.close();
        texture.close();
    }
}

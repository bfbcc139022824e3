package dev.vestige.pipeline.internal.resident;

import dev.vestige.pipeline.feature.ImageTexture;
import dev.vestige.pipeline.feature.ImageTexture.Content;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.Sampling;
import dev.vestige.scene.material.TextureMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bind group of a material's maps and textures. Materials that differ only in their values share it, and so share draws. */
public final class ResidentMaps extends Resident {
    private final @Nullable BindGroup group;

    private static final class Sampled {
        final ImageUse use;
        final Sampling sampling;

        Sampled(TextureMap map, boolean srgb, String label) {
            sampling = map.sampling();
            Content content = srgb ? Content.COLOR : Content.DATA;
            use = new ImageUse(map.image(), content, sampling.mipFilter() != Sampling.MipFilter.NONE, label);
        }
    }

    private ResidentMaps(Object key, List<ResidentImage> images, @Nullable BindGroup group) {
        super(key, images);
        this.group = group;
    }

    /** The images that a material samples, in the order of their bindings. */
    public static List<ImageUse> uses(Material material) {
        List<ImageUse> uses = new ArrayList<>();
        for (Sampled sampled : sampledBy(material)) {
            uses.add(sampled.use);
        }
        return uses;
    }

    private static List<Sampled> sampledBy(Material material) {
        List<Sampled> all = new ArrayList<>();
        for (MapSlot slot : Finish.mapsOf(material)) {
            all.add(new Sampled(
                    Objects.requireNonNull(material.map(slot)), slot.isSrgb(), slot + " map of " + material));
        }
        for (MaterialShader.Texture texture : material.shader().textures()) {
            String label = "texture '" + texture.name() + "' of " + material;
            all.add(new Sampled(material.texture(texture.name()), texture.isSrgb(), label));
        }
        return all;
    }

    static ResidentMaps of(Residents residents, Material material) {
        List<ResidentImage> images = new ArrayList<>();
        List<Sampling> samplings = new ArrayList<>();
        for (Sampled sampled : sampledBy(material)) {
            images.add(ResidentImage.of(residents, sampled.use));
            samplings.add(sampled.sampling);
        }
        List<Object> key = List.of(images, samplings);
        ResidentMaps found = residents.find(key, ResidentMaps.class);
        if (found != null) {
            return found;
        }
        List<Binding> bindings = new ArrayList<>();
        for (int i = 0; i < images.size(); i++) {
            bindings.add(Binding.sampled(
                    images.get(i).texture(), residents.cache().sampler(ImageTexture.sampler(samplings.get(i)))));
        }
        BindGroup group = bindings.isEmpty()
                ? null
                : residents.device().createBindGroup(new BindGroupDescriptor("maps of " + material, bindings));
        return residents.add(new ResidentMaps(key, images, group));
    }

    /** Binds the maps, if there are any, at set 2. */
    public void bind(Commands commands) {
        if (group != null) {
            commands.setBindGroup(2, group);
        }
    }

    @Override
    protected void free() {
        if (group != null) {
            group.close();
        }
    }
}

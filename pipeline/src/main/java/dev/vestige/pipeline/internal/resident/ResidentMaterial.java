package dev.vestige.pipeline.internal.resident;

import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.TextureMap;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3x2f;

/** A material's values in the heap, laid out for {@code passMaterial} in {@code surface.vert}, and its maps. */
public final class ResidentMaterial extends Resident {
    /** What a blended material is cut at when it is drawn as a masked one. */
    private static final float BLEND_CUTOFF = 0.5f;

    private final Finish finish;
    private final ResidentMaps maps;
    private final TexelHeap heap;
    private final int first;

    private ResidentMaterial(Material material, Finish finish, ResidentMaps maps, TexelHeap heap) {
        super(material, List.of(maps));
        this.finish = finish;
        this.maps = maps;
        this.heap = heap;
        this.first = heap.allocate(texels());
        store(material);
    }

    public static ResidentMaterial of(Residents residents, Material material) {
        ResidentMaterial found = residents.find(material, ResidentMaterial.class);
        if (found != null) {
            return found;
        }
        Finish finish = Finish.of(material);
        ResidentMaps maps = ResidentMaps.of(residents, material, finish.maps());
        return residents.add(new ResidentMaterial(material, finish, maps, residents.heap()));
    }

    private void store(Material material) {
        Color base = material.baseColor();
        Color light = material.emissive();
        heap.set(first, base.r(), base.g(), base.b(), base.a());
        heap.set(
                first + 1,
                light.r(),
                light.g(),
                light.b(),
                finish.alpha() == AlphaMode.BLEND ? BLEND_CUTOFF : material.alphaCutoff());
        heap.set(
                first + 2,
                material.metallic(),
                material.roughness(),
                material.normalScale(),
                material.occlusionStrength());
        int texel = first + 3;
        for (MapSlot slot : finish.maps()) {
            TextureMap map = Objects.requireNonNull(material.map(slot));
            Matrix3x2f uv = map.transform().matrix(new Matrix3x2f());
            heap.set(texel++, uv.m00, uv.m10, uv.m20, (float) map.uvSet());
            heap.set(texel++, uv.m01, uv.m11, uv.m21, 0);
        }
    }

    private int texels() {
        return 3 + 2 * finish.maps().size();
    }

    public Finish finish() {
        return finish;
    }

    public ResidentMaps maps() {
        return maps;
    }

    /** The first texel of its values. */
    public int first() {
        return first;
    }

    @Override
    protected void free() {
        heap.free(first, texels());
    }
}

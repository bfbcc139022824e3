package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Budget;
import dev.vestige.scene.Part;
import dev.vestige.scene.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the entries of {@code meshes}. Nodes that name the same entry share its objects, and are drawn together. */
final class Meshes {
    private final Accessors accessors;
    private final Materials materials;
    private final Budget budget;
    private final Warnings warnings;

    /** For each entry, each primitive's mesh: null where there is nothing to draw. */
    private final @Nullable Mesh[][] geometry;

    /** Exporters repeat a primitive for each material that it is shown in. */
    private final Map<String, Mesh> bySource = new HashMap<>();

    private final List<Mesh> all = new ArrayList<>();

    Meshes(Json root, Accessors accessors, Materials materials, Budget budget, Warnings warnings) {
        this.accessors = accessors;
        this.materials = materials;
        this.budget = budget;
        this.warnings = warnings;
        this.geometry = new Mesh[root.get("meshes").size()][];
    }

    void requestImages(Json mesh) {
        for (Json primitive : mesh.get("primitives").items()) {
            materials.mapsOf(primitive).requestImages();
        }
    }

    void readGeometry(Json mesh) {
        List<Json> primitives = mesh.get("primitives").items();
        geometry[mesh.index()] = new Mesh[primitives.size()];
        for (Json primitive : primitives) {
            Mesh read = primitive.get("attributes").get("POSITION").isPresent() ? read(primitive, mesh) : null;
            if (read == null) warnings.add(primitive, "a primitive with nothing to draw is left out");
            geometry[mesh.index()][primitive.index()] = read;
        }
    }

    private @Nullable Mesh read(Json primitive, Json mesh) {
        Maps maps = materials.mapsOf(primitive);
        String source = Primitive.source(primitive, maps);
        Mesh twin = bySource.get(source);
        try {
            if (twin != null && twin.extras().equals(Json.extras(mesh, primitive))) return twin;
            Mesh read = new Primitive(primitive, maps, accessors, budget, warnings).read(mesh);
            if (read != null) {
                bySource.put(source, read);
                all.add(read);
            }
            return read;
        } catch (IllegalArgumentException e) {
            throw primitive.refused(e);
        }
    }

    /** Each mesh that has been read, once. */
    List<Mesh> all() {
        return all;
    }

    /** Pairs the geometry that has been read with its materials, waiting for their images. */
    List<Part> parts(Json mesh) {
        List<Part> parts = new ArrayList<>();
        for (Json primitive : mesh.get("primitives").items()) {
            Mesh read = geometry[mesh.index()][primitive.index()];
            if (read != null) parts.add(new Part(read, materials.of(primitive)));
        }
        return parts;
    }
}

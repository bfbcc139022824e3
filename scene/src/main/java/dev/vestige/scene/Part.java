package dev.vestige.scene;

import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Mesh;
import java.util.Objects;

/** A mesh and the material that it is drawn with. A node shows any number of them. */
public record Part(Mesh mesh, Material material) {
    /** Refuses nulls. */
    public Part {
        Objects.requireNonNull(mesh, "mesh");
        Objects.requireNonNull(material, "material");
    }
}

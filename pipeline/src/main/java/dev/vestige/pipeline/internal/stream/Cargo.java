package dev.vestige.pipeline.internal.stream;

import dev.vestige.pipeline.internal.resident.ImageUse;
import dev.vestige.pipeline.internal.resident.ResidentData;
import dev.vestige.pipeline.internal.resident.ResidentImage;
import dev.vestige.pipeline.internal.resident.ResidentMaps;
import dev.vestige.pipeline.internal.resident.ResidentMesh;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.Part;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Likeness;
import dev.vestige.scene.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A model's meshes and images, and a hold on those that are on the device or on their way. */
final class Cargo {
    private final Residents residents;
    private final List<Mesh> meshes = new ArrayList<>();
    private final List<ImageUse> images = new ArrayList<>();

    /** The meshes and then the images. All but the last are whole. */
    private final List<ResidentData> held = new ArrayList<>();

    /** Lists what a model needs. This alone may be done on any thread. */
    Cargo(Residents residents, Model model) {
        this.residents = residents;
        Set<Object> listed = new HashSet<>();
        for (ModelNode node : model.nodes()) {
            for (Part part : node.parts()) {
                if (listed.add(part.mesh())) {
                    meshes.add(part.mesh());
                    // Made on this thread, so that no frame has to.
                    for (Likeness likeness : Likeness.values()) {
                        part.mesh().levels(likeness);
                    }
                }
            }
        }
        for (Material material : model.materials()) {
            for (ImageUse use : ResidentMaps.uses(material)) {
                if (listed.add(use.key())) {
                    images.add(use);
                }
            }
        }
    }

    boolean isWhole() {
        return held.size() == meshes.size() + images.size() && isLastWhole();
    }

    private boolean isLastWhole() {
        return held.isEmpty() || held.get(held.size() - 1).isWhole();
    }

    /** Uploads until it is whole, or the next piece is more than is left to spend. */
    void upload(Allowance allowance) {
        while (!isWhole()) {
            if (isLastWhole()) {
                if (!allowance.takeItem()) {
                    return;
                }
                holdNext();
            }
            ResidentData last = held.get(held.size() - 1);
            allowance.spend(last.fill(allowance.bytes()));
            if (last instanceof ResidentMesh mesh && mesh.isMorphed()) {
                residents.heap().upload();
            }
            if (!last.isWhole()) {
                return;
            }
        }
    }

    private void holdNext() {
        int index = held.size();
        ResidentData next = index < meshes.size()
                ? ResidentMesh.reserve(residents, meshes.get(index))
                : ResidentImage.reserve(residents, images.get(index - meshes.size()));
        residents.retain(next);
        held.add(next);
    }

    /** Lets go of all, for the next sweep to free unless something else uses it. */
    void release() {
        while (!held.isEmpty()) {
            residents.release(held.remove(held.size() - 1));
        }
    }
}

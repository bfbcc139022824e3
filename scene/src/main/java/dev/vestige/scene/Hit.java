package dev.vestige.scene;

import dev.vestige.scene.mesh.Mesh;
import org.joml.Vector2fc;
import org.joml.Vector3fc;

/**
 * Where a ray met a surface, as it was posed at the time.
 *
 * @param node the node that shows the surface; {@link Node#actor()} gives its actor
 * @param part which of the node's parts it is
 * @param instance its number among the node's {@link Instances}, or -1 if the node has none
 * @param mesh that part's mesh
 * @param triangle the triangle, whose indices start at three times this
 * @param barycentrics the weights of the triangle's three vertices at the point, which sum to 1
 * @param distance metres from the ray's origin
 * @param point the place in the world
 * @param normal the triangle's own unit normal in the world, on the side from which the ray came
 * @param uv the first texture coordinates at the point, before any map's transform; (0, 0) if the mesh has none
 */
public record Hit(
        Node node,
        int part,
        int instance,
        Mesh mesh,
        int triangle,
        Vector3fc barycentrics,
        float distance,
        Vector3fc point,
        Vector3fc normal,
        Vector2fc uv) {}

package dev.vestige.pipeline.reflection;

import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** The rectangle of a view's picture that holds all its pools. No ray is traced outside it. */
final class Region {
    /** Room for waves, ripples and blur, as a share of the picture. */
    private static final float MARGIN = 0.06f;

    private final Matrix4f viewProjection = new Matrix4f();
    private final Vector2f least = new Vector2f();
    private final Vector2f most = new Vector2f();
    private final Vector4f from = new Vector4f();
    private final Vector4f to = new Vector4f();

    void clear(ViewContext view) {
        view.view().camera().viewProjectionMatrix((float) view.width() / view.height(), viewProjection);
        least.set(Float.POSITIVE_INFINITY);
        most.set(Float.NEGATIVE_INFINITY);
    }

    /** Takes in the part of a level rectangle that is beyond the near plane. */
    void add(float minX, float minZ, float maxX, float maxZ, float height) {
        addEdge(minX, minZ, maxX, minZ, height);
        addEdge(maxX, minZ, maxX, maxZ, height);
        addEdge(maxX, maxZ, minX, maxZ, height);
        addEdge(minX, maxZ, minX, minZ, height);
    }

    private void addEdge(float fromX, float fromZ, float toX, float toZ, float height) {
        viewProjection.transform(from.set(fromX, height, fromZ, 1));
        viewProjection.transform(to.set(toX, height, toZ, 1));
        if (from.z >= 0) {
            addPoint(from);
        }
        if ((from.z >= 0) != (to.z >= 0)) {
            addPoint(from.lerp(to, from.z / (from.z - to.z)));
        }
    }

    private void addPoint(Vector4f clip) {
        float w = Math.max(clip.w, Float.MIN_NORMAL);
        float u = 0.5f + 0.5f * clip.x / w;
        float v = 0.5f - 0.5f * clip.y / w;
        least.set(Math.min(least.x, u), Math.min(least.y, v));
        most.set(Math.max(most.x, u), Math.max(most.y, v));
    }

    void store(VectorParameter parameter) {
        float right = unit(most.x + MARGIN);
        float bottom = unit(most.y + MARGIN);
        parameter.set(Math.min(unit(least.x - MARGIN), right), Math.min(unit(least.y - MARGIN), bottom), right, bottom);
    }

    private static float unit(float value) {
        return Math.min(Math.max(value, 0), 1);
    }
}

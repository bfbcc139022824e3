package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Image;
import java.util.function.Function;

/** What an {@link Effect} works with. It stays valid until the effect is closed. */
public interface EffectContext {
    /** The device. */
    Device device();

    /** The scene, whose components hold the feature's data. */
    Scene scene();

    /** The renderer's settings. When they change, the effect is closed and the feature attached again. */
    RenderSettings settings();

    /**
     * Adds a {@code vec4} to the block of global parameters, during {@link RenderFeature#attach}. Every material, hook and
     * stage sees it: {@code fog-color} as {@code fogColor}.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    VectorParameter vector(String name);

    /** Adds a {@code mat4} to the block of global parameters, as {@link #vector} does a vector. */
    MatrixParameter matrix(String name);

    /** Puts an image on the device, outside any pass, or finds it there. Close the result, or have a frame own it. */
    ImageTexture texture(Image image, ImageTexture.Content content, boolean mipmapped);

    /** The one object of a type that all the scene's effects share, made if need be. It is closed after the last of them. */
    <T extends Resource> T shared(Class<T> type, Function<EffectContext, T> maker);

    /** Has every effect declare each of the scene's views again before it is next drawn. */
    void redeclare();

    /** Asks the hooks again whether they apply to a node's own meshes, and with which instance data. */
    void refresh(Node node);
}

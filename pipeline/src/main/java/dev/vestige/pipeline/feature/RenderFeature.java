package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.settings.RenderSettings;
import dev.vestige.rhi.device.Capabilities;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * An extension of the renderer, found by {@link ServiceLoader}. The provider holds no state: that belongs to the
 * {@link Effect} that it makes for each scene.
 */
public interface RenderFeature {
    /** Its name in reports and in {@link RenderSettings#without}, such as {@code fog}. */
    String name();

    /** Why it cannot run on such a device with these settings, or nothing if it can. */
    default Optional<String> decline(Capabilities capabilities, RenderSettings settings) {
        return Optional.empty();
    }

    /** Starts to serve a scene. It should make nothing on the device until the scene uses the feature. */
    Effect attach(EffectContext context);
}

package dev.vestige.pipeline.internal.compose;

import dev.vestige.pipeline.internal.frame.Features;
import dev.vestige.pipeline.internal.frame.FrameLog;
import dev.vestige.pipeline.internal.frame.ViewRenderer;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.pipeline.internal.run.DeviceCache;
import dev.vestige.pipeline.view.Area;
import dev.vestige.pipeline.view.View;
import dev.vestige.rhi.resource.BindGroup;
import dev.vestige.rhi.resource.BindGroupDescriptor;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Sampler;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A view with its place in a target. Unless it is the one that fills the target, it is drawn into a picture of its own. */
final class Pane implements OwnPicture.Outputs, AutoCloseable {
    final ViewRenderer renderer;
    int left;
    int top;
    int width;
    int height;

    private final DeviceCache cache;
    private final OwnPicture picture;
    private @Nullable BindGroup sampled;

    Pane(View view, Residents residents, Features features) {
        renderer = new ViewRenderer(view, residents, features);
        cache = residents.cache();
        picture = new OwnPicture(cache.device(), this, "picture of a view");
    }

    View view() {
        return renderer.view();
    }

    /** Works out its pixels, and returns whether any lie in the target. */
    boolean place(int targetWidth, int targetHeight) {
        Area area = view().area();
        left = area.left(targetWidth);
        top = area.top(targetHeight);
        width = area.width(targetWidth);
        height = area.height(targetHeight);
        return width > 0 && height > 0 && left < targetWidth && top < targetHeight && left > -width && top > -height;
    }

    boolean fills(int targetWidth, int targetHeight) {
        return left == 0 && top == 0 && width == targetWidth && height == targetHeight;
    }

    void drawOwnPicture(FrameLog log) {
        Texture texture = picture.sized(width, height);
        if (sampled == null) {
            Sampler nearest = cache.sampler(SamplerDescriptor.nearest("nearest picture"));
            sampled = cache.device()
                    .createBindGroup(BindGroupDescriptor.of(texture.label(), Binding.sampled(texture, nearest)));
        }
        renderer.draw(texture, log);
        log.addSampledPicture(width, height);
    }

    BindGroup ownPicture() {
        return Objects.requireNonNull(sampled);
    }

    @Override
    public void forget(Texture output) {
        renderer.forget(output);
        if (sampled != null) {
            sampled.close();
            sampled = null;
        }
    }

    @Override
    public void close() {
        picture.close();
        renderer.close();
    }
}

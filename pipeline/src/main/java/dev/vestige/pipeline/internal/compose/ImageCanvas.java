package dev.vestige.pipeline.internal.compose;

import dev.vestige.pipeline.feature.ImageTexture.Content;
import dev.vestige.pipeline.internal.frame.Features;
import dev.vestige.pipeline.internal.frame.FrameLog;
import dev.vestige.pipeline.internal.resident.ImageUse;
import dev.vestige.pipeline.internal.resident.ResidentImage;
import dev.vestige.pipeline.internal.resident.Residents;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.scene.material.Image;

/** A canvas whose picture ends up in an image. It is drawn aside and then copied, so that its views may show the image. */
final class ImageCanvas implements AutoCloseable {
    final Image image;
    final Canvas canvas;

    private final Residents residents;
    private final ResidentImage target;
    private final OwnPicture picture;

    ImageCanvas(Image image, Residents residents, Features features) {
        this.image = image;
        this.residents = residents;
        target = ResidentImage.of(residents, new ImageUse(image, Content.COLOR, false, image.toString()));
        residents.retain(target);
        canvas = new Canvas(residents, features);
        picture = new OwnPicture(residents.device(), canvas, "picture for " + image);
    }

    void draw(FrameLog log) {
        Texture drawn = picture.sized(image.width(), image.height());
        canvas.draw(drawn, log);
        target.copyFrom(drawn, residents.device().commands());
        log.addCopiedPicture(image.width(), image.height());
    }

    @Override
    public void close() {
        picture.close();
        canvas.close();
        residents.release(target);
    }
}

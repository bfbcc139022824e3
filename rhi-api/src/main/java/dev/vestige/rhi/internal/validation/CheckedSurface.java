package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureShape;
import dev.vestige.rhi.resource.TextureUsage;
import dev.vestige.rhi.surface.Surface;
import java.util.Objects;

/** A window, and the rules of what it shows. */
final class CheckedSurface implements Surface {
    private final Guard guard;
    private final Surface raw;
    private final ValidatingCommands commands;

    CheckedSurface(Guard guard, Surface raw, ValidatingCommands commands) {
        this.guard = guard;
        this.raw = raw;
        this.commands = commands;
    }

    @Override
    public int width() {
        guard.admit();
        return raw.width();
    }

    @Override
    public int height() {
        guard.admit();
        return raw.height();
    }

    @Override
    public void setPacing(Pacing pacing) {
        guard.admit();
        raw.setPacing(Objects.requireNonNull(pacing, "pacing"));
    }

    @Override
    public void present(Texture picture) {
        commands.admitSubmit("present");
        CheckedTexture texture = CheckedTexture.of(guard, picture);
        texture.requireUsage(TextureUsage.ATTACHMENT);
        texture.requireTransferable();
        TextureShape shape = texture.descriptor().shape();
        if (shape != TextureShape.FLAT || (texture.format() != Format.RGBA8 && texture.format() != Format.RGBA8_SRGB)) {
            throw Require.broken(
                    Rule.NOT_TRANSFERABLE,
                    texture,
                    "is " + shape + " " + texture.format() + ", but a window shows FLAT RGBA8 or RGBA8_SRGB");
        }
        texture.requireKept(0, 0);
        try {
            raw.present(texture.raw);
        } catch (DeviceLostException e) {
            throw guard.lose(e);
        }
    }
}

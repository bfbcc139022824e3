package dev.vestige.features.decal.wound;

import dev.vestige.scene.Hit;
import dev.vestige.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a wound, for the scene's thread. It goes stale when the wound is removed, pushed out or over, or its character
 * is removed; the handle of a rejected hit is stale from the start. A stale handle does nothing, and never reaches another wound.
 */
public final class Wound {
    /** Null once it has left its character's slots. */
    @Nullable
    Body body;

    WoundStyle style;
    List<Imprint> imprints = List.of();
    double born;
    int seed;

    Wound(WoundStyle style) {
        this.style = style;
    }

    /** Whether its character still has it, whether the present quality shows it or not. */
    public boolean isAlive() {
        return body != null
                && !body.character.isRemoved()
                && body.character.scene().time() < end();
    }

    /** Its character, or null if the handle is stale. */
    public @Nullable Node character() {
        return body != null && isAlive() ? body.character : null;
    }

    /** The style that it has, or had last. */
    public WoundStyle style() {
        return style;
    }

    /** Removes it and frees its slot. Returns false if the handle was stale. */
    public boolean remove() {
        if (body == null || !isAlive()) return false;
        body.remove(this);
        return true;
    }

    /**
     * Puts a fresh wound in its place, under this same handle. That is then the newest, and the minimum distance does not apply
     * to it. Returns false, and changes nothing, if the handle was stale.
     *
     * @throws IllegalArgumentException as {@link Wounds#add(Hit, WoundStyle)} does
     */
    public boolean replace(Hit hit, WoundStyle newStyle) {
        if (!isAlive()) return false;
        Wounds.of(hit.node().scene()).place(this, new Impact(hit), newStyle);
        return true;
    }

    /** The scene's time at which its lifetime is over. */
    double end() {
        return born + style.lifetimeSeconds();
    }
}

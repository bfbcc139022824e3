package dev.vestige.features.decal;

import dev.vestige.features.decal.art.MarkStyle;
import dev.vestige.features.decal.wound.WoundStyle;
import java.util.Objects;

/**
 * What a weapon leaves, whatever it hits.
 *
 * @param wound on a character
 * @param mark on anything else
 */
public record Damage(WoundStyle wound, MarkStyle mark) {
    /** An entry wound, or a chipped hole. */
    public static final Damage BULLET = new Damage(WoundStyle.BULLET, MarkStyle.BULLET_HOLE);

    /** A cut that opens, or a gouge. */
    public static final Damage BLADE = new Damage(WoundStyle.SLASH, MarkStyle.GOUGE);

    /** A burn, or soot. */
    public static final Damage FIRE = new Damage(WoundStyle.BURN, MarkStyle.SCORCH);

    /** Refuses null. */
    public Damage {
        Objects.requireNonNull(wound, "wound");
        Objects.requireNonNull(mark, "mark");
    }
}

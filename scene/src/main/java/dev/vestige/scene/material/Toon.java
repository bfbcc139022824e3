package dev.vestige.scene.material;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Stylised materials: sunlight falls in flat bands, and a rim of light runs along the silhouette. They take shadows,
 * ambient light, lamps, maps and vertex colours as any material does, and those that differ only in colours and parameters
 * are drawn together. The constants name the parameters, for {@link Material#withParameter} and for overrides.
 */
public final class Toon {
    /** A {@code float}, 2 by default: how many bands of sunlight there are besides the shade. */
    public static final String BANDS = "bands";

    /** A {@code float} from 0 to 1, 0.12 by default: the share of a band, and of the rim, over which it fades in. */
    public static final String SOFTNESS = "softness";

    /** A {@code float} from 0 to 1, 0.35 by default: how much more saturated the colour is in the shade. */
    public static final String SHADE_TINT = "shadeTint";

    /** A {@code float} from 0 (none) to 1 (everywhere), 0.35 by default: how far the rim reaches from the silhouette. */
    public static final String RIM_WIDTH = "rimWidth";

    /** A {@link Color}, 0.25 grey by default: what the rim adds to the base colour. It is lit, so it never glows. */
    public static final String RIM_COLOR = "rimColor";

    private static final String FILE = "toon.glsl";
    private static final String TEXT = read();

    /** The shader with bands. Give it to a loaded material with {@link Material#withShader}, which keeps the maps. */
    public static final MaterialShader SHADER = MaterialShader.lighting(FILE, TEXT)
            .withParameter(BANDS, 2f)
            .withParameter(SOFTNESS, 0.12f)
            .withParameter(SHADE_TINT, 0.35f)
            .withParameter(RIM_WIDTH, 0.35f)
            .withParameter(RIM_COLOR, Color.rgb(0.25f, 0.25f, 0.25f));

    private Toon() {}

    /** Returns a material whose ramp is even bands. */
    public static Material of(Color baseColor) {
        return Material.lambert(baseColor).withShader(SHADER);
    }

    /**
     * Returns a material whose ramp is an sRGB image, in place of the bands. The image's middle row multiplies the
     * sunlight: its left end where a surface faces away from the sun, and its right end where it faces it.
     */
    public static Material of(Color baseColor, Image ramp) {
        MaterialShader shader =
                SHADER.withLighting(FILE, "#define TOON_RAMP\n" + TEXT).withColorTexture("ramp");
        return Material.lambert(baseColor).withShader(shader).withTexture("ramp", ramp);
    }

    private static String read() {
        try (InputStream in = Objects.requireNonNull(Toon.class.getResourceAsStream(FILE), FILE)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

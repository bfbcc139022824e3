package dev.vestige.features.foliage.field;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.pipeline.ShaderSource;

/** The field's shader files. */
final class FieldGlsl {
    static final Glsl PATCH = read("patch.glsl");
    static final Glsl PATCH_VERTEX = read("patch.vert");
    static final Glsl PRESS = read("#define DEPTH_RANGE " + Clock.DEPTH_RANGE + ".0\n#line 1\n", "press.glsl");

    private FieldGlsl() {}

    static Glsl read(String name) {
        return Glsl.read("foliage/" + name, FieldGlsl.class.getResourceAsStream(name));
    }

    private static Glsl read(String preamble, String name) {
        Glsl file = read(name);
        return new Glsl(file.name(), preamble + file.text());
    }

    /** A whole shader, for a pass outside the frame graph. */
    static ShaderSource standalone(Glsl file) {
        return ShaderSource.of(file.name(), file.text())
                .withInclude(PATCH.name(), PATCH.text())
                .withInclude(PRESS.name(), PRESS.text());
    }

    /** The text of {@code fieldPush}, for so many fields. */
    static String push(int fields) {
        StringBuilder list = new StringBuilder("#define FIELDS");
        for (int i = 0; i < fields; i++) list.append(" FIELD(fieldPlace" + i + ", fieldTile" + i + ")");
        return read(list + "\n", "push.glsl").text();
    }
}

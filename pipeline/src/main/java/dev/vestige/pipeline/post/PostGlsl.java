package dev.vestige.pipeline.post;

import dev.vestige.pipeline.glsl.Glsl;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes a stage's function of a user's. */
final class PostGlsl {
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*|/\\*.*?\\*/", Pattern.DOTALL);

    private final PostMaterial material;
    private final Set<String> words = new HashSet<>();

    PostGlsl(PostMaterial material) {
        this.material = material;
        Collections.addAll(
                words, COMMENT.matcher(material.code.text()).replaceAll(" ").split("\\W+"));
    }

    /** Whether the code has a name outside its comments. */
    boolean uses(String name) {
        return words.contains(name);
    }

    /** A stage's name that recalls the file and is not among the taken ones, which it joins. */
    String stageName(Set<String> taken) {
        String file = material.code.name().toLowerCase(Locale.ROOT);
        String stem = file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.[a-z]*$", "");
        String base = String.join("-", ("post-" + stem).split("[^a-z0-9]+"));
        String name = base;
        for (int copy = 2; !taken.add(Glsl.identifier(name)); copy++) {
            name = base + "-" + copy;
        }
        return name;
    }

    /**
     * The user's text, with its function and parameters renamed for the stage so that several can share a shader, and then
     * the stage's own function. What goes wrong in the added lines is reported at the file's last.
     *
     * @param firstValue where the material's values start in the global parameters
     */
    Glsl function(String stage, int firstValue) {
        String id = Glsl.identifier(stage);
        String own = id + "_postMaterial";
        String text = material.code.text();
        StringBuilder before = new StringBuilder("#define postMaterial " + own + "\n");
        StringBuilder after = new StringBuilder("\n#undef postMaterial\n");
        StringBuilder loads = new StringBuilder();
        for (PostMaterial.Parameter parameter : material.parameters) {
            String variable = id + "_m_" + parameter.name();
            String type = parameter.size() == 1 ? "float" : "vec" + parameter.size();
            before.append(type + " " + variable + ";\n#define m_" + parameter.name() + " " + variable + "\n");
            after.append("#undef m_" + parameter.name() + "\n");
            loads.append(variable + " = " + type + "(");
            for (int i = 0; i < parameter.size(); i++) {
                int at = firstValue + parameter.offset() + i;
                loads.append((i == 0 ? "" : ", ") + "postsValues" + at / 16 + "[" + at / 4 % 4 + "][" + at % 4 + "]");
            }
            loads.append("); ");
        }
        String wrapper = "vec4 " + id + "(vec4 color) { " + loads + "return vec4(max(" + own
                + "(color.rgb / max(color.a, 1e-6)), 0.0) * color.a, color.a); }\n";
        return new Glsl(
                "vestige/" + stage + ".glsl",
                before + line(1) + text + after + line(text.lines().count()) + wrapper);
    }

    private String line(long number) {
        return "#line " + number + " \"" + material.code.name() + "\"\n";
    }
}

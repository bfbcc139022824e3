package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.internal.plan.Step;
import dev.vestige.pipeline.internal.shader.ParameterBlock;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.rhi.device.DeviceInfo;
import java.util.Map;
import java.util.Objects;

/**
 * Hands a full-screen step its parameters through flat varyings. Mesa's software rasteriser loads a uniform anew for each
 * pixel, with a check of bounds, which can be a third of a stage's time. A GPU reads uniforms for nothing, and keeps them.
 */
final class FlatParameters {
    /** With {@code screenUv}, as many vectors as every device passes. Further parameters stay uniforms. */
    private static final int LOCATIONS = 14;

    private static final String FRAME = "#include \"vestige/frame.glsl\"\n";

    private final StringBuilder outputs = new StringBuilder();
    private final StringBuilder copies = new StringBuilder();
    private final StringBuilder inputs = new StringBuilder();
    private int used;

    FlatParameters(Step step, Glsl block, DeviceInfo device) {
        if (device.kind() != DeviceInfo.Kind.SOFTWARE) {
            return;
        }
        String code = codeOf(step);
        for (Map.Entry<String, String> member : ParameterBlock.membersOf(block).entrySet()) {
            if (code.contains(member.getKey())) {
                add(member.getValue(), member.getKey());
            }
        }
    }

    /** The step's own GLSL, and the parameters of the library's functions that it calls. */
    private static String codeOf(Step step) {
        StringBuilder code = new StringBuilder();
        for (Stage stage : step.stages()) {
            code.append(Objects.requireNonNull(stage.function()).text());
            for (Glsl file : stage.files()) {
                code.append(file.text());
            }
        }
        if (code.indexOf("viewDepth") >= 0) {
            code.append(" depthToView depthRange");
        }
        if (code.indexOf("viewPositionAt") >= 0 || code.indexOf("fromEyeAt") >= 0) {
            code.append(" viewExtent");
        }
        return code.toString();
    }

    private void add(String type, String name) {
        int locations = type.equals("mat4") ? 4 : 1;
        if (used + locations <= LOCATIONS) {
            String place = "layout(location = " + (1 + used) + ") flat ";
            String flat = name + "_flat";
            outputs.append(place + "out " + type + " " + flat + ";\n");
            copies.append(flat + " = " + name + "; ");
            inputs.append(place + "in " + type + " " + flat + ";\n#define " + name + " " + flat + "\n");
            used += locations;
        }
    }

    Glsl vertexShader() {
        Glsl plain = ShaderFiles.FULL_SCREEN;
        String main = "void main() {";
        return used == 0 ? plain : new Glsl(plain.name(), plain.text().replace(main, FRAME + outputs + main + copies));
    }

    /** What the fragment shader starts with, so that the parameters' names stand for the varyings. */
    String declarations() {
        return used == 0 ? "" : FRAME + inputs;
    }
}

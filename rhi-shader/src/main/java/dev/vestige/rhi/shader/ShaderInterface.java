package dev.vestige.rhi.shader;

import dev.vestige.rhi.resource.BindingType;
import java.util.List;

/**
 * What a shader needs from its pipeline. Bindings, inputs and push constants that it declares and never reads are left out.
 *
 * @param bindings what it uses of the bind groups
 * @param pushConstantBytes where its push constant block ends, or 0
 * @param inputs the locations that it reads
 * @param outputs the locations that it declares for writing
 * @param workGroupSize a compute shader's invocations along X, Y and Z; empty for the other stages
 */
public record ShaderInterface(
        List<Slot> bindings,
        int pushConstantBytes,
        List<Variable> inputs,
        List<Variable> outputs,
        List<Integer> workGroupSize) {
    /** Copies the lists. */
    public ShaderInterface {
        bindings = List.copyOf(bindings);
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
        workGroupSize = List.copyOf(workGroupSize);
    }

    /** Whether it reads the input at a location. */
    public boolean reads(int location) {
        return occupies(inputs, location);
    }

    /** Whether it has an output at a location. */
    public boolean writes(int location) {
        return occupies(outputs, location);
    }

    private static boolean occupies(List<Variable> variables, int location) {
        for (Variable variable : variables) {
            if (variable.location() == location) {
                return true;
            }
        }
        return false;
    }

    /** The kind of number in a variable. */
    public enum Scalar {
        /** Floating point. */
        FLOAT,
        /** A signed integer. */
        INT,
        /** An unsigned integer. */
        UINT
    }

    /**
     * One binding of a group.
     *
     * @param name its name in GLSL
     * @param set the group
     * @param binding the position in the group
     * @param type what it is; a uniform block is never called dynamic, since GLSL cannot tell
     * @param inputIndex an input attachment's {@code input_attachment_index}; otherwise -1
     * @param writable whether it is a storage block that is not {@code readonly}
     */
    public record Slot(String name, int set, int binding, BindingType type, int inputIndex, boolean writable) {}

    /**
     * One location of an input or output. A matrix, array or block takes several, under one name.
     *
     * @param name its name in GLSL
     * @param location its {@code location}
     * @param component its first component there
     * @param scalar its kind of number
     * @param components how many numbers it has
     */
    public record Variable(String name, int location, int component, Scalar scalar, int components) {
        String glslType() {
            return switch (scalar) {
                case FLOAT -> components == 1 ? "float" : "vec" + components;
                case INT -> components == 1 ? "int" : "ivec" + components;
                case UINT -> components == 1 ? "uint" : "uvec" + components;
            };
        }
    }
}

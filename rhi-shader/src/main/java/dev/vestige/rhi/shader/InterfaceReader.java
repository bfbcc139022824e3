package dev.vestige.rhi.shader;

import static dev.vestige.rhi.shader.SpirvModule.ABSENT;
import static dev.vestige.rhi.shader.SpirvModule.STORAGE_INPUT;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_ARRAY;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_IMAGE;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_INT;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_MATRIX;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_SAMPLED_IMAGE;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_STRUCT;
import static dev.vestige.rhi.shader.SpirvModule.TYPE_VECTOR;

import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.rhi.shader.ShaderInterface.Scalar;
import dev.vestige.rhi.shader.ShaderInterface.Slot;
import dev.vestige.rhi.shader.ShaderInterface.Variable;
import java.util.ArrayList;
import java.util.List;

/** Works out a module's {@link ShaderInterface} from its global variables. */
final class InterfaceReader {
    private static final int STORAGE_UNIFORM_CONSTANT = 0;
    private static final int STORAGE_UNIFORM = 2;
    private static final int STORAGE_OUTPUT = 3;
    private static final int STORAGE_PUSH_CONSTANT = 9;
    private static final int STORAGE_BUFFER = 12;

    private static final int ROW_MAJOR = 4;
    private static final int ARRAY_STRIDE = 6;
    private static final int MATRIX_STRIDE = 7;
    private static final int NON_WRITABLE = 24;
    private static final int LOCATION = 30;
    private static final int COMPONENT = 31;
    private static final int BINDING = 33;
    private static final int DESCRIPTOR_SET = 34;
    private static final int OFFSET = 35;
    private static final int INPUT_ATTACHMENT_INDEX = 43;

    private static final int DIM_BUFFER = 5;
    private static final int DIM_SUBPASS_DATA = 6;
    private static final int IMAGE_IS_STORAGE = 2;

    /** Vertex attributes, varyings and outputs all stay below this on every device. */
    private static final int MAX_LOCATIONS = 32;

    private final String shader;
    private final SpirvModule module;

    InterfaceReader(String shader, SpirvModule module) {
        this.shader = shader;
        this.module = module;
    }

    ShaderInterface read() {
        List<Slot> bindings = new ArrayList<>();
        List<Variable> inputs = new ArrayList<>();
        List<Variable> outputs = new ArrayList<>();
        int pushConstantBytes = 0;
        for (int variable : module.variables()) {
            int storage = module.storageClass(variable);
            if (storage != STORAGE_OUTPUT && !module.isUsed(variable)) {
                continue;
            }
            int type = module.typeOf(variable);
            if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT) {
                int location = module.decoration(variable, LOCATION);
                int component = module.decoration(variable, COMPONENT);
                flatten(nameOf(variable), type, location, component, storage == STORAGE_INPUT ? inputs : outputs);
            } else if (storage == STORAGE_PUSH_CONSTANT) {
                pushConstantBytes = sizeOf(type, ABSENT, ABSENT);
            } else if (storage == STORAGE_UNIFORM_CONSTANT || storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER) {
                bindings.add(new Slot(
                        nameOf(variable),
                        Math.max(0, module.decoration(variable, DESCRIPTOR_SET)),
                        Math.max(0, module.decoration(variable, BINDING)),
                        bindingType(variable, type),
                        module.decoration(variable, INPUT_ATTACHMENT_INDEX),
                        storage == STORAGE_BUFFER && hasWritableMember(type)));
            }
        }
        return new ShaderInterface(bindings, pushConstantBytes, inputs, outputs, module.localSize());
    }

    /** A block with no instance name goes by the name of its type. */
    private String nameOf(int variable) {
        String name = module.name(variable);
        return name.isEmpty() ? module.name(module.typeOf(variable)) : name;
    }

    private boolean hasWritableMember(int block) {
        for (int member = 0; member < module.memberCount(block); member++) {
            if (module.decoration(block, member, NON_WRITABLE) == ABSENT) {
                return true;
            }
        }
        return false;
    }

    private BindingType bindingType(int variable, int type) {
        int opcode = module.opcode(type);
        if (opcode == TYPE_STRUCT) {
            return module.storageClass(variable) == STORAGE_BUFFER
                    ? BindingType.STORAGE_BUFFER
                    : BindingType.UNIFORM_BUFFER;
        }
        int image = opcode == TYPE_SAMPLED_IMAGE ? module.operand(type, 2) : type;
        if (module.opcode(image) == TYPE_IMAGE
                && module.operand(image, 3) != DIM_BUFFER
                && module.operand(image, 6) == 0) {
            if (opcode == TYPE_SAMPLED_IMAGE) {
                return BindingType.SAMPLED_TEXTURE;
            } else if (module.operand(image, 3) == DIM_SUBPASS_DATA) {
                return BindingType.INPUT_ATTACHMENT;
            } else if (module.operand(image, 7) == IMAGE_IS_STORAGE) {
                return BindingType.STORAGE_TEXTURE;
            }
        }
        throw new ShaderException("shader '" + shader + "': no bind group can hold '" + nameOf(variable)
                + "'; a binding is one block, combined sampler, image or subpassInput, and is never an array,"
                + " multisampled or a texel buffer");
    }

    /** Lists the locations that a type takes, and gives the next free one. Built-in variables have none. */
    private int flatten(String name, int type, int location, int component, List<Variable> into) {
        int opcode = module.opcode(type);
        int next = location;
        if (opcode == TYPE_STRUCT) {
            for (int member = 0; member < module.memberCount(type); member++) {
                int own = module.decoration(type, member, LOCATION);
                int first = module.decoration(type, member, COMPONENT);
                next = flatten(name, module.operand(type, 2 + member), own == ABSENT ? next : own, first, into);
            }
        } else if (location == ABSENT) {
            return ABSENT;
        } else if (opcode == TYPE_ARRAY || opcode == TYPE_MATRIX) {
            int count = opcode == TYPE_ARRAY ? module.arrayLength(type) : module.operand(type, 3);
            for (int i = 0; i < count; i++) {
                next = flatten(name, module.operand(type, 2), next, component, into);
            }
        } else if (location >= MAX_LOCATIONS) {
            throw new ShaderException("shader '" + shader + "': '" + name + "' reaches location " + location
                    + ", and the last is " + (MAX_LOCATIONS - 1));
        } else {
            int number = opcode == TYPE_VECTOR ? module.operand(type, 2) : type;
            int components = opcode == TYPE_VECTOR ? module.operand(type, 3) : 1;
            into.add(new Variable(name, next++, Math.max(0, component), scalarOf(number), components));
        }
        return next;
    }

    private Scalar scalarOf(int type) {
        if (module.opcode(type) != TYPE_INT) {
            return Scalar.FLOAT;
        }
        return module.operand(type, 3) == 0 ? Scalar.UINT : Scalar.INT;
    }

    /** Bytes up to a type's last number. A matrix's layout is on the member of the struct that holds it. */
    private int sizeOf(int type, int struct, int member) {
        int opcode = module.opcode(type);
        if (opcode == TYPE_STRUCT) {
            int end = 0;
            for (int i = 0; i < module.memberCount(type); i++) {
                end = Math.max(end, module.decoration(type, i, OFFSET) + sizeOf(module.operand(type, 2 + i), type, i));
            }
            return end;
        }
        int element = module.operand(type, 2);
        if (opcode == TYPE_ARRAY) {
            return (module.arrayLength(type) - 1) * module.decoration(type, ARRAY_STRIDE)
                    + sizeOf(element, struct, member);
        } else if (opcode == TYPE_MATRIX) {
            boolean byRows = module.decoration(struct, member, ROW_MAJOR) != ABSENT;
            return module.operand(byRows ? element : type, 3) * module.decoration(struct, member, MATRIX_STRIDE);
        } else if (opcode == TYPE_VECTOR) {
            return module.operand(type, 3) * sizeOf(element, struct, member);
        }
        return module.operand(type, 2) / Byte.SIZE;
    }
}

package dev.vestige.rhi.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** An index into the instructions of a SPIR-V module. It is plain Java, so that a warm start needs no native library. */
final class SpirvModule {
    static final int ABSENT = -1;

    static final int TYPE_INT = 21;
    static final int TYPE_VECTOR = 23;
    static final int TYPE_MATRIX = 24;
    static final int TYPE_IMAGE = 25;
    static final int TYPE_SAMPLED_IMAGE = 27;
    static final int TYPE_ARRAY = 28;
    static final int TYPE_STRUCT = 30;
    static final int STORAGE_INPUT = 1;

    private static final int HEADER_WORDS = 5;
    private static final int NAME = 5;
    private static final int EXT_INST = 12;
    private static final int ENTRY_POINT = 15;
    private static final int EXECUTION_MODE = 16;
    private static final int TYPE_VOID = 19;
    private static final int TYPE_POINTER = 32;
    private static final int CONSTANT = 43;
    private static final int SPEC_CONSTANT = 50;
    private static final int FUNCTION_CALL = 57;
    private static final int VARIABLE = 59;
    private static final int IMAGE_TEXEL_POINTER = 60;
    private static final int LOAD = 61;
    private static final int ACCESS_CHAIN = 65;
    private static final int IN_BOUNDS_ACCESS_CHAIN = 66;
    private static final int ARRAY_LENGTH = 68;
    private static final int DECORATE = 71;
    private static final int MEMBER_DECORATE = 72;
    private static final int COPY_OBJECT = 83;
    private static final int MODE_LOCAL_SIZE = 17;
    private static final int STORAGE_FUNCTION = 7;

    private final int[] words;
    private final int[] definitions;
    private final int[] names;
    private final BitSet used = new BitSet();
    private final List<Integer> decorations = new ArrayList<>();
    private final List<Integer> variables = new ArrayList<>();
    private List<Integer> localSize = List.of();
    private int entryPoint;

    SpirvModule(int[] words) {
        this.words = words;
        definitions = new int[words[3]];
        names = new int[words[3]];
        for (int at = HEADER_WORDS; at < words.length; at += length(at)) {
            index(at);
        }
    }

    private void index(int at) {
        int opcode = words[at] & 0xFFFF;
        switch (opcode) {
            case NAME -> names[words[at + 1]] = at + 2;
            case ENTRY_POINT -> entryPoint = at;
            case EXECUTION_MODE -> {
                if (words[at + 2] == MODE_LOCAL_SIZE) {
                    localSize = List.of(words[at + 3], words[at + 4], words[at + 5]);
                }
            }
            case DECORATE, MEMBER_DECORATE -> decorations.add(at);
            case CONSTANT, SPEC_CONSTANT -> definitions[words[at + 2]] = at;
            case VARIABLE -> {
                definitions[words[at + 2]] = at;
                if (words[at + 3] != STORAGE_FUNCTION) {
                    variables.add(words[at + 2]);
                }
            }
            case LOAD, ACCESS_CHAIN, IN_BOUNDS_ACCESS_CHAIN, IMAGE_TEXEL_POINTER, ARRAY_LENGTH, COPY_OBJECT ->
                used.set(words[at + 3]);
            case FUNCTION_CALL, EXT_INST -> {
                for (int i = opcode == EXT_INST ? 5 : 4; i < length(at); i++) {
                    used.set(words[at + i]);
                }
            }
            default -> {
                if (opcode >= TYPE_VOID && opcode <= TYPE_POINTER) {
                    definitions[words[at + 1]] = at;
                }
            }
        }
    }

    private int length(int at) {
        return words[at] >>> 16;
    }

    /** The ids of the global variables. */
    List<Integer> variables() {
        return variables;
    }

    List<Integer> localSize() {
        return localSize;
    }

    boolean isUsed(int variable) {
        return used.get(variable);
    }

    int storageClass(int variable) {
        return operand(variable, 3);
    }

    /** The type that a variable holds. */
    int typeOf(int variable) {
        return operand(operand(variable, 1), 3);
    }

    int opcode(int id) {
        return operand(id, 0) & 0xFFFF;
    }

    /** A word of the instruction that defines a type, constant or variable, where the opcode is word 0. */
    int operand(int id, int word) {
        return words[definitions[id] + word];
    }

    int memberCount(int struct) {
        return length(definitions[struct]) - 2;
    }

    /** The length of an array type; 1 where it is an expression of specialisation constants. */
    int arrayLength(int array) {
        int constant = operand(array, 3);
        return definitions[constant] == 0 ? 1 : operand(constant, 3);
    }

    String name(int id) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int i = 0; names[id] != 0; i++) {
            int next = (words[names[id] + i / 4] >>> (i % 4 * 8)) & 0xFF;
            if (next == 0) {
                break;
            }
            text.write(next);
        }
        return text.toString(UTF_8);
    }

    /** A decoration's value, 0 for one that has none, or {@link #ABSENT}. */
    int decoration(int id, int decoration) {
        return decoration(id, ABSENT, decoration);
    }

    /** Likewise, for a member of a struct. */
    int decoration(int id, int member, int decoration) {
        for (int at : decorations) {
            boolean ofMember = (words[at] & 0xFFFF) == MEMBER_DECORATE;
            int kind = at + (ofMember ? 3 : 2);
            if (words[at + 1] == id && (ofMember ? words[at + 2] : ABSENT) == member && words[kind] == decoration) {
                return kind + 1 < at + length(at) ? words[kind + 1] : 0;
            }
        }
        return ABSENT;
    }

    /** Vulkan wants a source for every input that the entry point lists, and the compiler lists all that are declared. */
    int[] withoutUnreadInputs() {
        int end = entryPoint + length(entryPoint);
        int firstVariable = entryPoint + 5; // After the model, the function and "main".
        int[] result = words.clone();
        int kept = firstVariable;
        for (int at = firstVariable; at < end; at++) {
            if (storageClass(words[at]) != STORAGE_INPUT || isUsed(words[at])) {
                result[kept++] = words[at];
            }
        }
        result[entryPoint] = (kept - entryPoint) << 16 | ENTRY_POINT;
        System.arraycopy(words, end, result, kept, words.length - end);
        return Arrays.copyOf(result, words.length - (end - kept));
    }
}

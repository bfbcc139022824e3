package dev.vestige.assets.internal.draco;

/**
 * How one attribute's values are stored after a traversal. Draco trusts the count of orientations in predicted texture
 * coordinates, and would spend minutes on a wrong one; to reach it, all that comes before must be stepped over.
 */
final class CodedValues {
    private static final int PLAIN = 0;
    private static final int QUANTIZED = 2;
    private static final int NORMALS = 3;

    private static final int NO_PREDICTION = 0xFE;
    private static final int OLD_TEXTURE_COORDINATES = 3;
    private static final int PARALLELOGRAMS = 4;
    private static final int TEXTURE_COORDINATES = 5;
    private static final int FACE_NORMALS = 6;
    private static final int MOST_PARALLELOGRAMS = 4;

    private static final int WRAP = 1;
    private static final int OCTAHEDRON = 2;
    private static final int CANONICAL_OCTAHEDRON = 3;

    /** By Draco's number for a type, from 1. */
    private static final int[] TYPE_BYTES = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8, 1};

    private final int coding;
    private final int components;
    private final int componentBytes;

    /** Reads which coding an attribute of this type has. */
    CodedValues(DracoReader in, int type, int components) {
        coding = in.u8();
        if (coding > NORMALS) throw in.fault("an attribute's coding is " + coding + "; it must be 0 to " + NORMALS);
        if (type < 1 || type > TYPE_BYTES.length) throw in.fault("an attribute has the unknown type " + type);
        this.components = components;
        componentBytes = TYPE_BYTES[type - 1];
    }

    void skip(DracoReader in, int count, int corners) {
        if (coding == PLAIN) {
            in.skip((long) count * components * componentBytes);
            return;
        }
        int prediction = in.u8();
        int transform = prediction == NO_PREDICTION ? 0 : in.u8();
        int numbers = coding == NORMALS ? 2 : components;
        boolean compressed = in.u8() != 0;
        if (compressed) {
            in.skipSymbols(count, numbers);
        } else {
            in.skip((long) count * numbers * in.u8());
        }
        // Draco does not predict with a transform that does not suit the coding.
        if (coding == NORMALS ? transform != OCTAHEDRON && transform != CANONICAL_OCTAHEDRON : transform != WRAP) {
            return;
        }
        if (transform == WRAP) skipChoices(in, prediction, corners);
        in.skip(transform == OCTAHEDRON ? Integer.BYTES : 2 * Integer.BYTES);
        if (prediction == FACE_NORMALS) in.flags();
    }

    /** Steps over the flags by which the encoder chose among predictions. */
    private static void skipChoices(DracoReader in, int prediction, int corners) {
        if (prediction == TEXTURE_COORDINATES || prediction == OLD_TEXTURE_COORDINATES) {
            long orientations = prediction == TEXTURE_COORDINATES ? in.u32() : in.varint();
            in.atMost("orientations of texture coordinates", orientations, corners);
            in.flags();
        }
        for (int i = 0; i < MOST_PARALLELOGRAMS && prediction == PARALLELOGRAMS; i++) {
            if (in.atMost("creases", in.varint(), corners) > 0) in.flags();
        }
    }

    /** Steps over the least values, the range and the number of bits, which follow the values of the whole group. */
    void skipQuantization(DracoReader in) {
        if (coding == QUANTIZED) in.skip((components + 1L) * Float.BYTES);
        if (coding == QUANTIZED || coding == NORMALS) in.skip(1);
    }
}

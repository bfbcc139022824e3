package dev.vestige.assets.internal.gltf;

import java.nio.ByteBuffer;

/** How an accessor stores each number. */
enum ComponentType {
    BYTE(1, Byte.MAX_VALUE),
    UNSIGNED_BYTE(1, 0xFF),
    SHORT(2, Short.MAX_VALUE),
    UNSIGNED_SHORT(2, 0xFFFF),
    UNSIGNED_INT(4, 0xFFFF_FFFFL),
    FLOAT(4, 1);

    final int bytes;
    final float largest;

    ComponentType(int bytes, long largest) {
        this.bytes = bytes;
        this.largest = (float) largest;
    }

    static ComponentType of(Json code) {
        return switch (code.integer()) {
            case 5120 -> BYTE;
            case 5121 -> UNSIGNED_BYTE;
            case 5122 -> SHORT;
            case 5123 -> UNSIGNED_SHORT;
            case 5125 -> UNSIGNED_INT;
            case 5126 -> FLOAT;
            default -> throw code.expected("5120, 5121, 5122, 5123, 5125 or 5126");
        };
    }

    long integer(ByteBuffer data, int offset) {
        return switch (this) {
            case BYTE -> data.get(offset);
            case UNSIGNED_BYTE -> Byte.toUnsignedLong(data.get(offset));
            case SHORT -> data.getShort(offset);
            case UNSIGNED_SHORT -> Short.toUnsignedLong(data.getShort(offset));
            case UNSIGNED_INT -> Integer.toUnsignedLong(data.getInt(offset));
            case FLOAT -> (long) data.getFloat(offset);
        };
    }

    float number(ByteBuffer data, int offset) {
        return this == FLOAT ? data.getFloat(offset) : (float) integer(data, offset);
    }

    /** Reads an integer as a fraction of its range. The two lowest values of a signed type both mean -1. */
    float normalized(ByteBuffer data, int offset) {
        return Math.max(number(data, offset) / largest, -1);
    }
}

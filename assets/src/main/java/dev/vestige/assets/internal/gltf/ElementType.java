package dev.vestige.assets.internal.gltf;

import java.util.StringJoiner;

/** The shape of each of an accessor's elements. */
enum ElementType {
    SCALAR(1, 1),
    VEC2(1, 2),
    VEC3(1, 3),
    VEC4(1, 4),
    MAT2(2, 2),
    MAT3(3, 3),
    MAT4(4, 4);

    final int columns;
    final int rows;

    ElementType(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** The type of an accessor, which must be one of those that its user can take. */
    static ElementType of(Json accessor, Json user, ElementType... valid) {
        Json type = accessor.get("type");
        for (ElementType candidate : valid) {
            if (candidate.name().equals(type.text())) return candidate;
        }
        StringJoiner names = new StringJoiner(" or ");
        for (ElementType candidate : valid) names.add(candidate.name());
        throw type.expected(names + " for " + user.place());
    }

    static ElementType vector(int components) {
        return components == 2 ? VEC2 : components == 3 ? VEC3 : VEC4;
    }

    int components() {
        return columns * rows;
    }

    /** Each column of a matrix starts on a four-byte boundary. */
    int columnBytes(ComponentType component) {
        int packed = rows * component.bytes;
        return columns == 1 ? packed : (packed + 3) & ~3;
    }
}

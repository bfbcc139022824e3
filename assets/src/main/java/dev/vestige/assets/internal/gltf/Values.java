package dev.vestige.assets.internal.gltf;

/** A decoded accessor: elements of equal width, packed. The array may be shared, so nobody writes to it. */
final class Values {
    final float[] data;
    final int width;

    Values(float[] data, int width) {
        this.data = data;
        this.width = width;
    }

    int count() {
        return data.length / width;
    }

    /** A copy that holds the given elements, in the given order. */
    Values gather(int[] elements) {
        float[] gathered = new float[elements.length * width];
        for (int i = 0; i < elements.length; i++) {
            System.arraycopy(data, elements[i] * width, gathered, i * width, width);
        }
        return new Values(gathered, width);
    }

    /** Gives each element of three numbers a fourth. */
    Values withFourth(float fourth) {
        if (width == 4) return this;
        float[] wider = new float[4 * count()];
        for (int i = 0; i < count(); i++) {
            System.arraycopy(data, 3 * i, wider, 4 * i, 3);
            wider[4 * i + 3] = fourth;
        }
        return new Values(wider, 4);
    }
}

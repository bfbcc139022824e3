package dev.vestige.rhi.testing.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;

/** A colour, or any other four numbers that a shader takes or gives. */
record Vec4(double x, double y, double z, double w) {
    static final Vec4 CLEAR = new Vec4(0, 0, 0, 0);
    static final Vec4 BLACK = new Vec4(0, 0, 0, 1);
    static final Vec4 RED = new Vec4(1, 0, 0, 1);
    static final Vec4 GREEN = new Vec4(0, 1, 0, 1);
    static final Vec4 BLUE = new Vec4(0, 0, 1, 1);
    static final Vec4 YELLOW = new Vec4(1, 1, 0, 1);
    static final Vec4 WHITE = new Vec4(1, 1, 1, 1);

    double get(int channel) {
        return new double[] {x, y, z, w}[channel];
    }

    ByteBuffer toFloats() {
        return Bytes.floats(x, y, z, w);
    }

    void assertNear(Vec4 expected, double tolerance, Object what) {
        for (int channel = 0; channel < 4; channel++) {
            assertEquals(
                    expected.get(channel),
                    get(channel),
                    tolerance,
                    () -> what + " should be " + expected + " but is " + this);
        }
    }
}

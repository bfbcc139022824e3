package dev.vestige.rhi.gl.core.internal.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.rhi.resource.Format;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class WideTexelsTest {
    @Test
    void everyFiniteHalfFloatComesBackBitForBit() {
        int count = 0x7C00;
        ByteBuffer wide = ByteBuffer.allocate(16 * count).order(ByteOrder.nativeOrder());
        ByteBuffer expected = ByteBuffer.allocate(4 * count).order(ByteOrder.nativeOrder());
        for (int bits = 0; bits < count; bits++) {
            int exponent = bits >> 10;
            double fraction = (bits & 0x3FF) / 1024.0;
            float value = (float) (exponent == 0 ? fraction / 16384 : (1 + fraction) * Math.pow(2, exponent - 15));
            wide.putFloat(16 * bits, value).putFloat(16 * bits + 4, -value);
            expected.putShort((short) bits).putShort((short) (bits | 0x8000));
        }

        assertThat(WideTexels.of(Format.RG16F).narrow(wide).mismatch(expected.flip()))
                .isEqualTo(-1);
    }

    @Test
    void packsSmallFloatsWithTheirInfinityAndNaN() {
        ByteBuffer wide = ByteBuffer.allocate(16).order(ByteOrder.nativeOrder());
        wide.putFloat(0, 1.5f).putFloat(4, Float.POSITIVE_INFINITY).putFloat(8, Float.NaN);

        assertThat(WideTexels.of(Format.RG11B10F).narrow(wide).getInt())
                .isEqualTo(0b11111_10000__11111_000000__01111_100000);
    }
}

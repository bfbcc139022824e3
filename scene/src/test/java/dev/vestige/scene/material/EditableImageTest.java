package dev.vestige.scene.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class EditableImageTest {
    private final Image original = Image.of(3, 2, 1, 2, 3, 4, 5, 6);
    private final EditableImage image = original.editableCopy();

    @Test
    void aRectangleIsOverwrittenInTheCopyAlone() {
        ByteBuffer bytes = ByteBuffer.wrap(new byte[] {9, 1, 2, 3, 4, 5, 6, 7, 8})
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(1);
        image.set(1, 0, 2, 2, 20, 30, 50, 60).set(0, 0, 1, 2, bytes);
        assertThat(image.pixels())
                .isEqualTo(
                        Image.of(3, 2, 0x01020304, 20, 30, 0x05060708, 50, 60).pixels());
        assertThat(bytes.position()).isOne();
        assertThat(original.pixel(1, 0)).isEqualTo(2);
    }

    @Test
    void aBadEditIsNamedAndChangesNothing() {
        assertThatThrownBy(() -> image.set(2, 0, 2, 1, 9, 9))
                .hasMessage("the run of columns is 2 from 2; it must be within the 3 that there are");
        assertThatThrownBy(() -> image.set(0, 1, 1, 2, 9, 9)).hasMessageContaining("rows is 2 from 1");
        assertThatThrownBy(() -> image.set(1, 1, -1, -1, 9)).hasMessageContaining("columns is -1");
        assertThatThrownBy(() -> image.set(0, 0, 2, 1, ByteBuffer.allocate(7)))
                .hasMessage("the size of a 2x1 rectangle is 7 bytes; it must be 8");
        assertThat(image.pixels()).isEqualTo(original.pixels());
    }
}

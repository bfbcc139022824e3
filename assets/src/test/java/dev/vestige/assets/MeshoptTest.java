package dev.vestige.assets;

import static dev.vestige.assets.Document.array;
import static dev.vestige.assets.Document.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.scene.Model;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshoptTest {
    @ParameterizedTest
    @ValueSource(strings = {"EXT_meshopt_compression", "KHR_meshopt_compression"})
    void everyModeAndFilterIsDecoded(String extension) {
        Model model = MeshoptFiles.document(extension).load();
        Mesh first = model.nodes().get(0).parts().get(0).mesh();
        Mesh second = model.nodes().get(1).parts().get(0).mesh();
        assertThat(array(first.attribute(Attribute.POSITION))).containsExactly(MeshoptFiles.POSITIONS);
        assertThat(array(first.attribute(Attribute.NORMAL))).endsWith(new float[] {0, 0.6f, -0.8f}, within(0.02f));
        assertThat(array(first.attribute(Attribute.COLOR))).endsWith(new float[] {1, 0.2f, 0, 1}, within(0.01f));
        assertThat(array(second.attribute(Attribute.COLOR))).endsWith(new float[] {0.6f, 0, 0, 0.8f}, within(0.001f));
        assertThat(array(first.indices())).containsExactly(MeshoptFiles.INDICES);
        assertThat(array(second.indices())).containsExactly(MeshoptFiles.INDICES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'byteStride': 12 | 'byteStride': 260 | byteStride: must be a multiple of 4 from 4 to 256, but is 260
            'byteStride': 2, | 'byteStride': 3,  | byteStride: must be 2 or 4 for indices
            'EXPONENTIAL'    | 'QUATERNION'      | byteStride: must be 8 for QUATERNION
            'EXPONENTIAL'    | 'COLOR'           | byteStride: must be 4 or 8 for COLOR
            'EXPONENTIAL'    | 'LINEAR'          | filter: must be one of [NONE, OCTAHEDRAL
            'TRIANGLES'      | 'TRIANGLES', 'filter': 'COLOR' | filter: must be NONE for indices
            'count':6        | 'count':7         | count: must be a multiple of 3
            'count':4        | 'count':400       | compression: the data is truncated or damaged
            'count':4        | 'count':4000000   | bytes cannot hold 4000000 elements of 12
            'count':4        | 'count':2000000000 | 24000000000 bytes in one file exceed the limit
            """)
    void whatTheDecodersWouldMisreadIsNamed(String valid, String wrong, String message) {
        String json = MeshoptFiles.document("EXT_meshopt_compression")
                .json()
                .replace(valid.replace('\'', '"'), wrong.replace('\'', '"'));
        refusal(() -> Document.load(json)).startsWith("test.gltf: bufferViews[").contains(message);
    }
}

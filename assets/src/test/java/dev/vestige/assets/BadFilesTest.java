package dev.vestige.assets;

import static dev.vestige.assets.Document.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFilesTest {
    private final Document specimen = Specimen.document();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '2.0'                  | '1.0'                | asset.version: must be 2.0 or 2.x, but is "1.0"
            '2.0'                  | '2.1', 'minVersion': '2.1' | asset.minVersion: must be 2.0
            'asset'                | 'tessa'              | not a glTF file
            ['KHR_texture_transform'] | ['ACME_\\nfur']   | extensionsRequired: "ACME_ fur" is not supported
            'scene': 0             | 'scene': 1           | scene: is 1, but scenes has 1 entry
            'scene': 0             | 'scene': 0.5         | scene: must be a whole number
            'scene': 0             | 'scene' 0            | line 2, column 10: not valid JSON
            'children': [2]        | 'children': [1]      | nodes[1]: is its own ancestor
            'skin': 0              | 'children': [2]      | nodes[1].children[0]: nodes[2] is already a child of nodes[0]
            'rotation': [0, 0, 0, 1] | 'rotation': [0, 0, 0, 0] | nodes[1]: rotation is (0.0, 0.0, 0.0, 0.0)
            [0, 1, 0]              | [0, 1]               | nodes[2].translation: must have 3 numbers, but has 2
            [0, 1, 0]              | [0, 1e99, 0]         | nodes[2].translation[1]: must be a finite number
            'mode': 4              | 'mode': 7            | meshes[0].primitives[0].mode: must be from 0 to 6, but is 7
            'NORMAL': 2            | 'NORMAL': 3          | accessors[3].type: must be VEC3 for meshes[0].primitives[0].attributes.NORMAL
            'VEC2', 'count': 3     | 'VEC2', 'count': 2   | meshes[0].primitives[0].attributes.TEXCOORD_0: has 2 elements; it must have 3
            'VEC2', 'count': 3     | 'VEC2', 'count': 4   | accessors[3]: ends at byte 8, but bufferViews[3] has 6
            'VEC3', 'count': 3     | 'VEC3', 'count': 2   | accessors[1]: index 2 is 2, but meshes[0].primitives[0].indices has only 2
            'indices': 1           | 'indices': 6         | accessors[6].componentType: must be 5121, 5123 or 5125 for indices
            , 'WEIGHTS_0': 5       | ``                   | meshes[0].primitives[0].attributes.WEIGHTS_0: is missing
            'bufferView': 1, 'componentType': 5123} | 'bufferView': 3, 'componentType': 5123} | accessors[8].sparse.indices: index 1 is 255
            'byteOffset': 0,       | 'byteOffset': 2147483647, | bufferViews[0]: ends at byte 2147483683, but buffers[0] has
            'byteOffset': 0,       | 'byteStride': 4,     | bufferViews[0].byteStride: must be at least 12
            [{'byteLength':        | [{'byteLength': 9999, 'was': | buffers[0]: truncated: byteLength is 9999, but its data URI has
            ;base64,               | ;base64,*            | buffers[0].uri: the data URI is not valid base64
            'joints': [1, 2]       | 'joints': [1]        | nodes[0].skin: has 1 joints, but meshes[0] uses joint 1
            'joints': [1, 2]       | 'joints': [1, 2, 3]  | skins[0].inverseBindMatrices: has 2 matrices, but the skin has 3
            'LINEAR'               | 'CUBICSPLINE'        | animations[0].samplers[0].output: has 3 elements; it must have 9
            'MASK'                 | 'mask'               | materials[0].alphaMode: must be OPAQUE, MASK or BLEND
            {'bufferView': 8}      | {'bufferView': 7}    | images[0]: not a PNG, JPEG or KTX2 image
            {'bufferView': 8}      | {'uri': 'lost.png'}  | images[0].uri: cannot read "lost.png": no such file
            5126, 'count': 3,      | 5126, 'count': 2000000000, | accessors[8]: 2000000000 elements in one accessor exceed the limit of 100000000
            """)
    void theMessageNamesTheFileThePlaceAndTheCause(String valid, String wrong, String message) {
        String json = specimen.json().replace(valid.replace('\'', '"'), wrong.replace('\'', '"'));
        refusal(() -> Document.load(json)).startsWith("test.gltf: " + message);
    }

    @Test
    void aNumberThatIsNotFiniteIsFound() {
        Document document = new Document();
        document.show("'attributes': {'POSITION': %d}", document.floats("VEC3", 0, 0, 0, 0, Double.NaN, 0, 0, 0, 0));
        refusal(document::load).contains("accessors[0]: element 1 holds NaN");
    }

    @Test
    void deepNestingIsRefusedBeforeTheStackOverflows() {
        refusal(() -> Document.load("{\"extras\": " + "[".repeat(100_000))).contains("levels of JSON nesting");
        Document chain = new Document();
        for (int i = 1; i < 50_000; i++) chain.add("nodes", "{'children': [%d]}", i);
        chain.add("nodes", "{}");
        refusal(chain::load).contains("nodes[1000]: 1001 levels of nodes exceed the limit of 1000");
    }

    @Test
    void aSmallFileCannotMultiplyItselfWithoutEnd() {
        Document document = Document.withTriangle();
        document.add("meshes", "{'primitives': %s}", Collections.nCopies(1000, "{'attributes': {'POSITION': 0}}"));
        document.add("accessors", "{'type': 'VEC3', 'componentType': 5126, 'count': 3000}");
        document.add("nodes", "{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'SCALE': 1}}}}");
        refusal(document::load).contains("nodes[0]: 3000000 primitives placed in one model exceed the limit");
    }

    @Test
    void everyTruncationIsRefused() {
        for (byte[] file : List.of(specimen.glb(), specimen.json().getBytes(StandardCharsets.UTF_8))) {
            assertThat(Specimen.use(Document.load(file)).isEmpty()).isFalse();
            for (int length = 0; length < file.length; length += length < 40 ? 1 : 7) {
                byte[] start = Arrays.copyOf(file, length);
                refusal(() -> Document.load(start)).containsPattern(length < 4 ? "empty|not|truncated" : "truncated");
            }
        }
    }

    @Test
    void anyValueInPlaceOfAnyOtherGivesAModelOrARefusal() {
        List<String> values =
                List.of("0", "1", "3", "8", "-1", "5121", "3e38", "2147483647", "null", "\"VEC4\"", "[]", "{}");
        String json = specimen.json();
        int refused = 0;
        int tried = 0;
        for (MatchResult value : Pattern.compile("\"[^\"]*\"|[\\d.]+|true|\\[[\\d, .]*]")
                .matcher(json)
                .results()
                .toList()) {
            for (String other : value.group().startsWith("\"") ? List.of("\"other\"", "7") : values) {
                String changed = json.substring(0, value.start()) + other + json.substring(value.end());
                refused += refusals(changed.getBytes(StandardCharsets.UTF_8));
                tried++;
            }
        }
        assertThat(refused).isBetween(tried / 4, tried - tried / 10);
    }

    @Test
    void damagedBytesGiveAModelOrARefusal() {
        damage(2000);
    }

    @Test
    @Tag("full")
    void manyMoreDamagedBytesGiveAModelOrARefusal() {
        damage(40_000);
    }

    private void damage(int times) {
        Random random = new Random(times);
        byte[] valid = specimen.glb();
        int binary = specimen.buffer().length;
        int refused = 0;
        for (int i = 0; i < times; i++) {
            byte[] file = valid.clone();
            for (int n = random.nextInt(4); n >= 0; n--) {
                int fromEnd = random.nextInt(i % 3 == 0 ? file.length : binary);
                file[file.length - 1 - fromEnd] = (byte) (random.nextBoolean() ? random.nextInt() : 0x7F);
            }
            refused += refusals(file);
        }
        assertThat(refused).isBetween(times / 10, times - times / 10);
    }

    /** Any other exception, from loading the file or from using its model, fails the test. */
    private static int refusals(byte[] file) {
        try {
            Specimen.use(Document.load(file));
            return 0;
        } catch (AssetException e) {
            assertThat(e).message().startsWith("test.gltf: ").hasLineCount(1).doesNotContain("Exception");
            return 1;
        }
    }
}

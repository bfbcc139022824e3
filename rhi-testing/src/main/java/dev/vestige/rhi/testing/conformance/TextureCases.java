package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.counting;
import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Vec4.BLACK;
import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static dev.vestige.rhi.testing.conformance.Vec4.YELLOW;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.SamplerDescriptor.Wrap;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureShape;
import java.nio.ByteBuffer;
import java.util.List;

/** Writing, copying and reading back textures, in all their shapes. */
final class TextureCases extends Cases {

    TextureCases(Rig rig) {
        super(rig);
    }

    @Case
    void holdsWhatWasWritten() {
        expect(read(texture(flat(Format.RGBA8, 5, 3), counting(60))), counting(60));
    }

    @Case
    void writesARegionFromTheTopLeft() {
        Texture texture = texture(".... .... ....");
        commands.writeTexture(texture, new TextureRegion(1, 0, 2, 2), Sketch.toPixels("RG BW"));
        expect(texture, ".RG. .BW. ....");
    }

    @Case
    void readsARegionFromTheTopLeft() {
        assertEquals("GB WK", Sketch.of(read(texture("RGB YWK ..."), new TextureRegion(1, 0, 2, 2)), 2));
    }

    @Case
    void samplesBc7Blocks() {
        // Mode 6, with both ends (255, 1, 1, 255).
        samplesBlocks(Format.BC7, bytes(0xC0, 0xFF, 0x1F, 0, 0, 0, 0xFE, 0xFF, 1, 0, 0, 0, 0, 0, 0, 0));
    }

    @Case
    void samplesAstcBlocks() {
        // A void extent: one colour in 16 bits a channel.
        samplesBlocks(Format.ASTC, bytes(0xFC, 0xFD, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, -1, -1));
    }

    @Case
    void samplesEtc2Blocks() {
        // Alpha 255; then individual mode, with both halves (255, 0, 0) and the least modifier, 2.
        samplesBlocks(Format.ETC2, bytes(-1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0));
    }

    /** Writes a red block as the second of a level, and as a level that is smaller than a block. */
    private void samplesBlocks(Format format, ByteBuffer red) {
        need(format, FormatSupport.FILTER);
        Texture texture = texture(flat(format, 8, 4).withMipLevels(3));
        commands.writeTexture(texture, new TextureRegion(4, 0, 4, 4), red);
        commands.writeTexture(texture, TextureRegion.of(texture, 2, 0), red);
        Binding binding = sampled(texture);
        sample(binding, 0.75, 0.5, 0).assertNear(new Vec4(1, 0, 0, 1), 3 * STEP, "the second block");
        sample(binding, 0.25, 0.5, 2).assertNear(new Vec4(1, 0, 0, 1), 3 * STEP, "the last level");
    }

    @Case
    void packsOddRowsTightly() {
        Texture texture = texture(flat(Format.R8, 3, 3), counting(9));
        commands.writeTexture(texture, new TextureRegion(1, 1, 1, 2), bytes(40, 70));
        expect(read(texture), bytes(0, 1, 2, 3, 40, 5, 6, 70, 8));
        expect(read(texture(flat(Format.RG8, 3, 2), counting(12))), counting(12));
    }

    @Case
    void writesWideTexelsAfterAnOddNumberOfBytes() {
        Texture narrow = texture(flat(Format.R8, 1, 1), bytes(7));
        Texture wide = texture(flat(Format.RGBA32F, 1, 1), floats(1, 2, 3, 4));
        sample(sampled(wide), 0.5, 0.5, 0).assertNear(new Vec4(1, 2, 3, 4), 0, "the wide texel");
        expect(read(narrow), bytes(7));
    }

    @Case
    void writesFromPositionToLimitAndKeepsNoReference() {
        Texture texture = texture("...");
        ByteBuffer data = Sketch.toPixels("RGBW").position(4).limit(12);
        TextureRegion region = new TextureRegion(1, 0, 2, 1);
        commands.writeTexture(texture, region, data);
        region.rectangle(0, 0, 1, 1);
        data.putInt(4, 0);
        assertEquals(List.of(4, 12), List.of(data.position(), data.limit()));
        expect(texture, ".GB");
    }

    @Case
    void transfersALargeImage() {
        ByteBuffer data = counting(1023 * 1025 * 4);
        expect(read(texture(flat(Format.RGBA8, 1023, 1025), data)), data);
    }

    @Case
    void reachesTheDevicesSizeLimit() {
        int width = limit(Limit.TEXTURE_SIZE);
        expect(read(texture(flat(Format.R8, width, 1), counting(width))), counting(width));
    }

    @Case
    void keepsLevelsApart() {
        Texture texture = texture(flat(Format.RGBA8, 5, 2).withAllMipLevels());
        write(texture, 2, 0, "B");
        write(texture, 0, 0, "RRRRR WWWWW");
        write(texture, 1, 0, "GY");
        expect(texture, 0, 0, "RRRRR WWWWW");
        expect(texture, 1, 0, "GY");
        expect(texture, 2, 0, "B");
    }

    @Case
    void keepsArrayLayersApart() {
        Texture array = texture(
                flat(Format.RGBA8, 2, 2).withShape(TextureShape.ARRAY, 3).withMipLevels(2));
        write(array, 0, 2, "RG BW");
        write(array, 0, 1, "YY KK");
        write(array, 1, 2, "G");
        write(array, 1, 0, "B");
        expect(array, 0, 2, "RG BW");
        expect(array, 0, 1, "YY KK");
        expect(array, 1, 2, "G");
        expect(array, 1, 0, "B");
    }

    @Case
    void keepsCubeFacesApart() {
        Texture cube = layers(TextureShape.CUBE, "R", "G", "B", "Y", "W", "K");
        for (int face = 0; face < 6; face++) {
            expect(cube, 0, face, "RGBYWK".substring(face, face + 1));
        }
    }

    @Case
    void keepsVolumeSlicesApart() {
        Texture volume = layers(TextureShape.VOLUME, "RG BW", "YY KK", "GG RR");
        expect(volume, 0, 0, "RG BW");
        expect(volume, 0, 2, "GG RR");
    }

    @Case
    void samplesAnArrayByLayer() {
        Binding array = sampled(layers(TextureShape.ARRAY, "R G", "B W", "Y K"));
        lookUp("sampler2DArray", array, 0.5, 0.25, 1).assertNear(BLUE, 0, "the top of layer 1");
        lookUp("sampler2DArray", array, 0.5, 0.75, 2).assertNear(BLACK, 0, "the bottom of layer 2");
    }

    @Case
    void samplesAnArrayOfOneLayer() {
        lookUp("sampler2DArray", sampled(layers(TextureShape.ARRAY, "G")), 0.5, 0.5, 0)
                .assertNear(GREEN, 0, "the layer");
    }

    @Case
    void samplesCubeFacesInTheStatedOrder() {
        Binding cube = sampled(layers(TextureShape.CUBE, "R", "G", "B", "Y", "W", "K"));
        lookUp("samplerCube", cube, 1, 0, 0).assertNear(RED, 0, "+X");
        lookUp("samplerCube", cube, -1, 0, 0).assertNear(GREEN, 0, "-X");
        lookUp("samplerCube", cube, 0, 1, 0).assertNear(BLUE, 0, "+Y");
        lookUp("samplerCube", cube, 0, -1, 0).assertNear(YELLOW, 0, "-Y");
        lookUp("samplerCube", cube, 0, 0, 1).assertNear(WHITE, 0, "+Z");
        lookUp("samplerCube", cube, 0, 0, -1).assertNear(BLACK, 0, "-Z");
    }

    @Case
    void samplesRowZeroOfACubesSideAtTheTop() {
        Binding cube = sampled(layers(TextureShape.CUBE, "KK KK", "KK KK", "KK KK", "KK KK", "RG BW", "KK KK"));
        lookUp("samplerCube", cube, 0.5, 0.5, 1).assertNear(GREEN, 0, "up and towards +X");
        lookUp("samplerCube", cube, -0.5, -0.5, 1).assertNear(BLUE, 0, "down and towards -X");
    }

    @Case
    void filtersAcrossACubesSeams() {
        Texture cube = layers(TextureShape.CUBE, "RR RR", "KK KK", "KK KK", "KK KK", "GG GG", "KK KK");
        lookUp("samplerCube", sampled(cube, SamplerDescriptor.linear("linear")), 1, 0, 1)
                .assertNear(new Vec4(0.5, 0.5, 0, 1), 2 * STEP, "the edge between +X and +Z");
    }

    @Case
    void filtersBetweenAVolumesSlices() {
        Binding volume = sampled(layers(TextureShape.VOLUME, "R", "G"), SamplerDescriptor.linear("linear"));
        lookUp("sampler3D", volume, 0.5, 0.5, 0.375)
                .assertNear(new Vec4(0.75, 0.25, 0, 1), 2 * STEP, "a quarter of the way");
    }

    @Case
    void wrapsAVolumesSlicesOnTheirOwn() {
        SamplerDescriptor sampler = SamplerDescriptor.nearest("wrap").withWrap(Wrap.CLAMP, Wrap.CLAMP, Wrap.REPEAT);
        Binding volume = sampled(layers(TextureShape.VOLUME, "RG BW", "KK KK"), sampler);
        lookUp("sampler3D", volume, 1.25, 1.25, 1.25).assertNear(WHITE, 0, "the first slice's last texel");
    }

    @Case
    void copiesARegionUpright() {
        Texture destination = texture(".... .... ....");
        commands.copyTexture(
                texture("KRG KBW KKK"), new TextureRegion(1, 0, 2, 2), destination, new TextureRegion(2, 1, 2, 2));
        expect(destination, ".... ..RG ..BW");
    }

    @Case
    void copiesBetweenLevelsAndLayers() {
        Texture source = texture(
                flat(Format.RGBA8, 4, 4).withShape(TextureShape.ARRAY, 2).withMipLevels(2));
        Texture cube =
                texture(flat(Format.RGBA8, 8, 8).withShape(TextureShape.CUBE, 6).withMipLevels(3));
        write(source, 1, 1, "RG BW");
        commands.copyTexture(source, TextureRegion.of(source, 1, 1), cube, TextureRegion.of(cube, 2, 3));
        expect(cube, 2, 3, "RG BW");
    }

    @Case
    void copiesIntoAndOutOfAVolume() {
        Texture volume = layers(TextureShape.VOLUME, "RR", "GG", "BB");
        Texture image = texture("WY");
        commands.copyTexture(image, TextureRegion.of(image), volume, TextureRegion.of(volume, 0, 2));
        commands.copyTexture(volume, TextureRegion.of(volume, 0, 1), image, TextureRegion.of(image));
        expect(volume, 0, 2, "WY");
        expect(image, "GG");
    }

    @Case
    void becomesReadyByPollingAlone() {
        Texture texture = texture("RG BW");
        Readback readback = rig.own(commands.readTexture(texture, TextureRegion.of(texture)));
        Polling.until(readback::isReady);
        assertEquals("RG BW", Sketch.of(readback.await(), 2));
    }

    private Texture layers(TextureShape shape, String... sketches) {
        Texture texture = texture(flat(Format.RGBA8, Sketch.width(sketches[0]), Sketch.height(sketches[0]))
                .withShape(shape, sketches.length));
        for (int layer = 0; layer < sketches.length; layer++) {
            write(texture, 0, layer, sketches[layer]);
        }
        return texture;
    }

    private Vec4 lookUp(String samplerType, Binding texture, double x, double y, double z) {
        return probe(
                Shaders.probe(Shaders.sampler(samplerType), "textureLod(image, color.xyz, 0.0)"),
                new Vec4(x, y, z, 0),
                texture);
    }
}
